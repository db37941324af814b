package dev.cartouche.runtime.library;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Version;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides which jar plays for each id: of its {@link Owner}'s, the highest version that can run and
 * is not set aside. While one of them is refused, set aside or overwritten by another game, the
 * last working build's kept copy is a candidate too.
 */
final class Selection {

  private final Map<String, History> histories;
  private final Set<String> saved;
  private final BiFunction<String, Build, Optional<Jar>> kept;
  private final Map<String, Owner> owners = new TreeMap<>();
  private final Map<Path, Entry> entries = new LinkedHashMap<>();

  /** {@code saved} holds the ids that have a save. */
  Selection(
      List<Jar> jars,
      Map<String, History> histories,
      Set<String> saved,
      BiFunction<String, Build, Optional<Jar>> kept) {
    this.histories = histories;
    this.saved = saved;
    this.kept = kept;
    Map<String, List<Jar>> families = new TreeMap<>();
    for (Jar jar : jars) {
      put(jar, JarInfo.State.REFUSED, jar.problem());
      idOf(jar, histories)
          .ifPresent(id -> families.computeIfAbsent(id, key -> new ArrayList<>()).add(jar));
    }
    families.forEach(this::settle);
  }

  Catalog catalog() {
    return new Catalog(List.copyOf(entries.values()));
  }

  /**
   * By id. A lone unsigned jar with no history and no save is left out, as it has nothing to lose.
   */
  Map<String, Owner> owners() {
    return owners;
  }

  /** A jar too broken to name itself belongs to the cartridge whose file it overwrote. */
  static Optional<String> idOf(Jar jar, Map<String, History> histories) {
    if (jar.manifest() != null) {
      return Optional.of(jar.cartridge().id());
    }
    return histories.entrySet().stream()
        .filter(known -> known.getValue().cameFrom(jar))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private void settle(String id, List<Jar> family) {
    if (family.size() == 1
        && family.get(0).isSound()
        && !family.get(0).publisher().isPresent()
        && !histories.containsKey(id)
        && !saved.contains(id)) {
      // The usual case, and there may be thousands of it.
      Jar only = family.get(0);
      entries.put(only.file(), Entry.ready(only));
      return;
    }
    History history = histories.getOrDefault(id, History.NONE);
    Function<Build, Optional<Jar>> copies = build -> kept.apply(id, build);
    Owner owner = Owner.holder(history, family, saved.contains(id), copies).orElse(null);
    if (owner == null) {
      return;
    }
    owners.put(id, owner);
    List<Jar> own = family.stream().filter(owner::admits).toList();
    List<Jar> others = family.stream().filter(jar -> !owner.admits(jar)).toList();
    List<Jar> sound = own.stream().filter(Jar::isSound).toList();
    boolean anyLost = sound.size() < own.size() || others.stream().anyMatch(history::cameFrom);
    Jar winner = winner(history, sound, anyLost, () -> owner.standIn(history, copies));
    for (Jar other : others) {
      if (other.isSound()) {
        String why = owner.objection(other, winner);
        entries.put(
            other.file(), new Entry(other, JarInfo.State.REFUSED, why, false, false, false));
      }
    }
    if (winner != null) {
      explain(id, history, own, winner, hasEarlier(winner, history, sound, others));
    }
  }

  private void explain(
      String id, History history, List<Jar> family, Jar winner, boolean hasEarlier) {
    String version = "Version " + winner.cartridge().version();
    for (Jar jar : family) {
      if (jar.file().equals(winner.file())) {
        continue;
      }
      Standing standing = history.standingOf(jar);
      if (!jar.isSound()) {
        put(jar, JarInfo.State.REFUSED, jar.problem() + " " + version + " is used instead.");
      } else if (standing == Standing.FAILED) {
        String cause = history.buildOf(jar).map(Build::cause).orElse("");
        put(
            jar,
            JarInfo.State.REFUSED,
            "It could not start ("
                + cause
                + "). "
                + version
                + " is used instead; to try this one again, enable "
                + id
                + ".");
      } else if (standing == Standing.HELD_BACK) {
        put(
            jar,
            JarInfo.State.SUPERSEDED,
            "It was rolled back. "
                + version
                + " is used instead; to go forward again, enable "
                + id
                + ".");
      } else {
        put(
            jar,
            JarInfo.State.SUPERSEDED,
            version + " in " + SafeText.line(winner.fileName(), 120) + " is used instead.");
      }
    }
    boolean standIn = family.stream().noneMatch(jar -> jar.file().equals(winner.file()));
    String remark = standIn ? "A kept copy of an earlier build." : "";
    entries.put(
        winner.file(),
        new Entry(
            winner,
            history.disabled() ? JarInfo.State.DISABLED : JarInfo.State.READY,
            history.disabled() ? "It is disabled; to play it, enable " + id + "." : remark,
            standIn,
            false,
            hasEarlier));
  }

  /** Takes the history's word for the kept copies, since reading them would slow every listing. */
  private static boolean hasEarlier(
      Jar winner, History history, List<Jar> sound, List<Jar> others) {
    Version version = winner.cartridge().version();
    for (Jar jar : sound) {
      if (!jar.sha256().equals(winner.sha256()) && !history.standingOf(jar).isSetAside()) {
        return true;
      }
    }
    for (Build build : history.builds()) {
      if (!build.sha256().equals(winner.sha256())
          && !build.standing().isSetAside()
          && others.stream().noneMatch(other -> other.sha256().equals(build.sha256()))
          && Version.parse(build.version()).orElseThrow().compareTo(version) <= 0) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Jar winner(
      History history, List<Jar> sound, boolean anyLost, Supplier<Optional<Jar>> bestKept) {
    List<Jar> candidates = new ArrayList<>(sound);
    boolean anySetAside = candidates.removeIf(jar -> history.standingOf(jar).isSetAside());
    Jar best = best(candidates, history);
    if (anyLost || anySetAside) {
      Optional<Jar> standIn = bestKept.get();
      if (standIn.isPresent()
          && (best == null
              || standIn.get().cartridge().version().compareTo(best.cartridge().version()) > 0)) {
        return standIn.get();
      }
    }
    // With nothing to fall back on, a jar that failed stays on the shelf to be tried again.
    return best != null ? best : best(sound, history);
  }

  /** Of two builds with one version, the later to come; of several copies of it, the first. */
  private static @Nullable Jar best(List<Jar> jars, History history) {
    if (jars.size() < 2) {
      return jars.isEmpty() ? null : jars.get(0);
    }
    Comparator<Jar> byVersion = Comparator.comparing(jar -> jar.cartridge().version());
    String sha256 = Collections.max(jars, byVersion.thenComparing(history.byArrival())).sha256();
    return jars.stream().filter(jar -> jar.sha256().equals(sha256)).findFirst().orElseThrow();
  }

  private void put(Jar jar, JarInfo.State state, String reason) {
    boolean setAside =
        jar.isSound()
            && histories
                .getOrDefault(jar.cartridge().id(), History.NONE)
                .standingOf(jar)
                .isSetAside();
    entries.put(jar.file(), new Entry(jar, state, reason, false, setAside, false));
  }
}
