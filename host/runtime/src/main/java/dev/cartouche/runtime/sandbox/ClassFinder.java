package dev.cartouche.runtime.sandbox;

import dev.cartouche.guest.modules.ModuleJar;
import dev.cartouche.guest.modules.Packages;
import dev.cartouche.guest.modules.UnpackedCartridge;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the class that a guest's loader would choose for a name, unless that is in any doubt. */
final class ClassFinder {
  /** Says why a class cannot be checked. */
  static final class Unfit extends Exception {
    private static final long serialVersionUID = 1;

    Unfit(String deed) {
      super(deed);
    }
  }

  private static final Pattern HOST_PACKAGES =
      Pattern.compile("dev\\.cartouche\\.(spi|core|guest|runtime|shelf|render|desktop)(\\..*)?");

  private final UnpackedCartridge cartridge;
  private final Budget budget;
  private final Set<String> repeated = new HashSet<>();

  ClassFinder(UnpackedCartridge cartridge, Budget budget) {
    this.cartridge = cartridge;
    this.budget = budget;
    for (ModuleJar jar : cartridge.jars()) {
      Set<String> seen = new HashSet<>();
      jar.file().stream()
          .map(entry -> entry.getName())
          .filter(path -> !seen.add(path))
          .forEach(repeated::add);
    }
  }

  /** Empty if the cartridge has no class of this name. */
  Optional<CartridgeClass> find(String name) throws Unfit {
    String path = name + ".class";
    List<ModuleJar> holders = cartridge.holdersOf(path);
    if (holders.isEmpty()) {
      return Optional.empty();
    }
    ModuleJar holder = holders.get(0);
    if (Packages.isTheJdks(Packages.of(path))
        || HOST_PACKAGES.matcher(Packages.of(path)).matches()) {
      throw new Unfit("is in a package of Java's or Cartouche's own");
    }
    // Among plain jars the first wins, as on a class path.
    if (repeated.contains(holder.file().getJarEntry(path).getRealName())
        || (holders.size() > 1
            && !holders.stream().allMatch(jar -> jar.descriptor().isAutomatic()))) {
      throw new Unfit("is there twice");
    }
    CartridgeClass found = read(holder, path);
    if (!name.equals(found.name())) {
      throw new Unfit("is in a file of another name");
    }
    return Optional.of(found);
  }

  private CartridgeClass read(ModuleJar holder, String path) throws Unfit {
    try (InputStream in = holder.read(path)) {
      byte[] bytes = in.readNBytes(budget.left());
      budget.spend(bytes.length);
      return new CartridgeClass(bytes, !holder.equals(cartridge.jars().get(0)), budget);
    } catch (Budget.Spent tooMuch) {
      throw tooMuch;
    } catch (IOException | RuntimeException | AssertionError e) {
      throw new Unfit("is damaged, or too new to be read");
    }
  }
}
