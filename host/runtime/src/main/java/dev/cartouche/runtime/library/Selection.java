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
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Decides which jar plays for each id: the highest version that can run and is not set aside. While
 * a jar of that id is refused or set aside, the last working build's kept copy is a candidate too.
 */
final class Selection {

  private final Map<String, History> histories;
  private final BiFunction<String, Build, Optional<Jar>> kept;
  private final Map<Path, Entry> entries = new LinkedHashMap<>();

  private Selection(Map<String, History> histories, BiFunction<String, Build, Optional<Jar>> kept) {
    this.histories = histories;
    this.kept = kept;
  }

  static Catalog of(
      List<Jar> jars,
      Map<String, History> histories,
      BiFunction<String, Build, Optional<Jar>> kept) {
    Selection selection = new Selection(histories, kept);
    Map<String, List<Jar>> families = new TreeMap<>();
    for (Jar jar : jars) {
      selection.put(jar, JarInfo.State.REFUSED, jar.problem());
      idOf(jar, histories)
          .ifPresent(id -> families.computeIfAbsent(id, key -> new ArrayList<>()).add(jar));
    }
    families.forEach(selection::settle);
    return new Catalog(List.copyOf(selection.entries.values()));
  }

  /** A jar too broken to name itself belongs to the cartridge whose file it overwrote. */
  static Optional<String> idOf(Jar jar, Map<String, History> histories) {
    if (jar.manifest() != null) {
      return Optional.of(jar.cartridge().id());
    }
    String path = jar.file().toString();
    return histories.entrySet().stream()
        .filter(
            known ->
                known.getValue().builds().stream().anyMatch(build -> build.origin().equals(path)))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private void settle(String id, List<Jar> family) {
    if (family.size() == 1 && family.get(0).isSound() && !histories.containsKey(id)) {
      // The usual case, and there may be thousands of it.
      Jar only = family.get(0);
      entries.put(only.file(), Entry.ready(only));
      return;
    }
    History history = histories.getOrDefault(id, History.NONE);
    List<Jar> sound = family.stream().filter(Jar::isSound).toList();
    Jar winner = winner(id, history, sound, sound.size() < family.size());
    if (winner == null) {
      return;
    }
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
            hasEarlier(winner, history, sound)));
  }

  /** Takes the history's word for the kept copies, since reading them would slow every listing. */
  private static boolean hasEarlier(Jar winner, History history, List<Jar> sound) {
    Version version = winner.cartridge().version();
    for (Jar jar : sound) {
      if (!jar.sha256().equals(winner.sha256()) && !history.standingOf(jar).isSetAside()) {
        return true;
      }
    }
    for (Build build : history.builds()) {
      if (!build.sha256().equals(winner.sha256())
          && !build.standing().isSetAside()
          && Version.parse(build.version()).orElseThrow().compareTo(version) <= 0) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Jar winner(String id, History history, List<Jar> sound, boolean anyRefused) {
    List<Jar> candidates = new ArrayList<>(sound);
    boolean anySetAside = candidates.removeIf(jar -> history.standingOf(jar).isSetAside());
    Jar best = best(candidates, history);
    if (anyRefused || anySetAside) {
      Optional<Jar> standIn =
          history.standIns().stream()
              .map(build -> kept.apply(id, build))
              .flatMap(Optional::stream)
              .findFirst();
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
