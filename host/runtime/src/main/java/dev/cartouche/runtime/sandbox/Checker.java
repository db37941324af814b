package dev.cartouche.runtime.sandbox;

import dev.cartouche.guest.modules.ModuleJar;
import dev.cartouche.guest.modules.Packages;
import dev.cartouche.guest.modules.UnpackedCartridge;
import dev.cartouche.spi.Cartridge;
import java.lang.module.ModuleDescriptor.Provides;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.tree.MethodNode;

/**
 * Follows references from a cartridge's provider, and holds each that leads into the JDK to the
 * list.
 */
final class Checker implements References.Listener {
  /** The verdict and, for a sandboxed cartridge, the class files to define, by path. */
  record Outcome(Verdict verdict, Map<String, byte[]> classes) {}

  private record Task(String place, Runnable walk) {}

  /** Past this many, only a breach that tells the player something new is kept. */
  private static final int MOST_BREACHES = 200;

  private final JdkList list;
  private final Budget budget = new Budget();
  private final ClassFinder finder;
  private final Resolver resolver = new Resolver(this::typeNamed, budget);
  private final References references = new References(this);
  private final Map<String, Optional<KnownType>> types = new HashMap<>();
  private final Map<String, CartridgeClass> reached = new TreeMap<>();
  private final Set<String> extended = new TreeSet<>();
  private final Set<String> unfit = new LinkedHashSet<>();
  private final Deque<Task> tasks = new ArrayDeque<>();
  private final Set<Breach> breaches = new LinkedHashSet<>();
  private String place = "module-info";

  private Checker(UnpackedCartridge cartridge, JdkList list) {
    this.list = list;
    finder = new ClassFinder(cartridge, budget);
  }

  static Outcome check(UnpackedCartridge cartridge, JdkList list) {
    Checker checker = new Checker(cartridge, list);
    Map<String, byte[]> classes = new TreeMap<>();
    try {
      checker.followFrom(cartridge.jars());
      checker.checkInheritance();
      if (checker.breaches.isEmpty()) {
        checker.reached.forEach(
            (name, type) -> {
              checker.place = name;
              classes.put(name + ".class", type.checkedBytes());
            });
      }
    } catch (Budget.Spent | OutOfMemoryError | StackOverflowError tooMuch) {
      checker.breaks("is damaged, or leads to more code than can be checked", Reach.UNCHECKED);
    } catch (RuntimeException | AssertionError damage) {
      // ASM trusts what it reads, so damage shows as any exception at all.
      checker.breaks("is damaged", Reach.UNCHECKED);
    }
    Verdict verdict = new Verdict(List.copyOf(checker.breaches));
    return new Outcome(verdict, verdict.isSandboxed() ? classes : Map.of());
  }

  private void followFrom(List<ModuleJar> jars) {
    for (ModuleJar jar : jars) {
      for (Provides provides : jar.descriptor().provides()) {
        if (provides.service().equals(Cartridge.class.getName())) {
          provides.providers().forEach(name -> reachProvider(name.replace('.', '/')));
        }
      }
    }
    for (Task task = tasks.poll(); task != null; task = tasks.poll()) {
      place = task.place();
      task.walk().run();
    }
  }

  private void reachProvider(String name) {
    holds(name);
    if (typeNamed(name).orElse(null) instanceof CartridgeClass own) {
      reach(own, "<init>()V");
    }
  }

  /** An interface of the cartridge's own can call an inherited method without naming its class. */
  private void checkInheritance() {
    for (String parent : extended) {
      for (String key : list.unlistedIn(parent)) {
        for (CartridgeClass type : reached.values()) {
          if (type.interfaceMethods().contains(key)) {
            place = type.name();
            breaks("could call " + parent.replace('/', '.') + "." + key, Reach.UNLISTED);
          }
        }
      }
    }
  }

  @Override
  public void mentions(String type) {
    if (!type.startsWith("java/")) {
      typeNamed(type);
    }
  }

  @Override
  public void holds(String type) {
    if (!list.has(type) && !isCartridgesOrSpis(type)) {
      refuse("uses ", type, type.replace('/', '.'));
    }
  }

  @Override
  public void extendsType(String type) {
    if (list.extendable().contains(type)) {
      extended.add(type);
    } else if (!isCartridgesOrSpis(type)) {
      refuse("extends ", type, type.replace('/', '.'));
    }
  }

  @Override
  public void uses(MemberRef member) {
    if (list.has(member.owner(), member.key())) {
      return;
    }
    if (!list.has(member.owner()) && !isCartridgesOrSpis(member.owner())) {
      refuse("uses ", member.owner(), member.in(member.owner()));
      return;
    }
    KnownType declarer = resolver.declarerOf(member).orElse(null);
    if (declarer == null) {
      breaks("uses " + member.in(member.owner()) + ", which is not there", Reach.UNCHECKED);
    } else if (declarer instanceof CartridgeClass own) {
      reach(own, member.key());
    } else if (!PlatformClass.isSpi(declarer.name()) && !isListed(member, declarer)) {
      refuse("uses ", declarer.name(), member.in(declarer.name()));
    }
  }

  @Override
  public void breaks(String deed, Reach reach) {
    if (breaches.size() < MOST_BREACHES
        || breaches.stream().noneMatch(breach -> breach.need().equals(reach.words))) {
      breaches.add(new Breach(place.replace('/', '.'), deed, reach.words));
    }
  }

  /** An override can always be called through the method that it overrides. */
  private boolean isListed(MemberRef member, KnownType declarer) {
    return list.has(declarer.name(), member.key())
        || (member.virtual()
            && resolver.ancestry(member.owner(), false).stream()
                .anyMatch(type -> list.has(type.name(), member.key())));
  }

  private boolean isCartridgesOrSpis(String type) {
    return typeNamed(type)
        .filter(found -> found instanceof CartridgeClass || PlatformClass.isSpi(type))
        .isPresent();
  }

  private void refuse(String verb, String type, String what) {
    if (unfit.contains(type)) {
      return;
    }
    if (Packages.isTheJdks(Packages.of(type))) {
      breaks(verb + what, Reach.of(what));
    } else {
      breaks(verb + what + ", which is not there", Reach.UNCHECKED);
    }
  }

  /** Asking for one of the cartridge's own classes reaches it. */
  private Optional<KnownType> typeNamed(String name) {
    Optional<KnownType> known = types.get(name);
    if (known == null) {
      known = read(name);
      types.put(name, known);
    }
    return known;
  }

  private Optional<KnownType> read(String name) {
    try {
      CartridgeClass own = finder.find(name).orElse(null);
      if (own == null) {
        return PlatformClass.find(name);
      }
      reached.put(name, own);
      tasks.add(new Task(name, () -> references.inHeader(own.node)));
      own.methodsAlwaysReached().forEach(key -> reach(own, key));
      return Optional.of(own);
    } catch (ClassFinder.Unfit e) {
      unfit.add(name);
      String user = place;
      place = name;
      breaks(String.valueOf(e.getMessage()), Reach.UNCHECKED);
      place = user;
      return Optional.empty();
    }
  }

  private void reach(CartridgeClass type, String key) {
    MethodNode method = type.reach(key);
    if (method != null) {
      tasks.add(new Task(type.name(), () -> references.inMethod(method)));
    }
  }
}
