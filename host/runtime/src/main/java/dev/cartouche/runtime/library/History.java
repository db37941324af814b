package dev.cartouche.runtime.library;

import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.spi.Data;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the host remembers about one cartridge.
 *
 * @param builds the most recently played first
 * @param arrivals the SHA-256 of each of its jars in the plugins folders, the last to come first
 */
record History(boolean disabled, List<Build> builds, List<String> arrivals) {
  static final History NONE = new History(false, List.of(), List.of());

  /** Of each standing, so that a run of bad updates never pushes out the last good one. */
  private static final int MOST_PLAYABLE = 2;

  private static final int MOST_SET_ASIDE = 16;

  static History from(Data stored) {
    return new History(
        stored.flag("disabled", false),
        stored.children("builds").stream().map(Build::from).flatMap(Optional::stream).toList(),
        stored.texts("arrivals"));
  }

  Data toData() {
    return Data.of(
        Map.of(
            "disabled",
            disabled,
            "builds",
            builds.stream().map(Build::toData).toList(),
            "arrivals",
            arrivals));
  }

  Optional<Build> buildOf(Jar jar) {
    return builds.stream().filter(build -> build.sha256().equals(jar.sha256())).findFirst();
  }

  Standing standingOf(Jar jar) {
    return buildOf(jar).map(Build::standing).orElse(Standing.UNTRIED);
  }

  /** The builds that could stand in for a bad one, the best first. */
  List<Build> standIns() {
    return Stream.of(Standing.WORKING, Standing.UNTRIED)
        .flatMap(standing -> builds.stream().filter(build -> build.standing() == standing))
        .toList();
  }

  History disabled(boolean now) {
    return new History(now, builds, arrivals);
  }

  /**
   * With these as its jars. A file's dates order only those that are new here, since touching it
   * changes them.
   */
  History withJars(List<Jar> jars) {
    List<String> present =
        jars.stream().sorted(byArrival().reversed()).map(Jar::sha256).distinct().toList();
    return new History(disabled, builds, present);
  }

  /** With a build as the last to come, whether or not it was here before. */
  History withLatest(Jar jar) {
    return new History(
        disabled,
        builds,
        Stream.concat(Stream.of(jar.sha256()), arrivals.stream()).distinct().toList());
  }

  /** The earliest first. */
  Comparator<Jar> byArrival() {
    return Comparator.comparingInt((Jar jar) -> -arrivals.indexOf(jar.sha256()))
        .thenComparingLong(jar -> jar.stamp().changed());
  }

  History after(Entry entry, Standing.Event event, String cause) {
    Jar jar = entry.jar();
    Optional<Build> known = buildOf(jar);
    String origin = entry.kept() ? known.map(Build::origin).orElse("") : jar.file().toString();
    Build before =
        new Build(
            jar.sha256(),
            jar.cartridge().version().text(),
            origin,
            standingOf(jar),
            known.map(Build::cause).orElse(""));
    List<Build> changed = new ArrayList<>(builds);
    int place = event == Standing.Event.SEEN ? known.map(builds::indexOf).orElse(0) : 0;
    known.ifPresent(changed::remove);
    changed.add(place, before.after(event, cause));
    return trimmed(changed);
  }

  /** With nothing set aside any more. */
  History restored() {
    return trimmed(builds.stream().map(build -> build.after(Standing.Event.RESTORED, "")).toList());
  }

  private History trimmed(List<Build> all) {
    Map<Standing, Integer> counts = new EnumMap<>(Standing.class);
    List<Build> kept = new ArrayList<>();
    for (Build build : all) {
      if (counts.merge(build.standing(), 1, Integer::sum)
          <= (build.standing().isSetAside() ? MOST_SET_ASIDE : MOST_PLAYABLE)) {
        kept.add(build);
      }
    }
    return new History(disabled, List.copyOf(kept), arrivals);
  }
}
