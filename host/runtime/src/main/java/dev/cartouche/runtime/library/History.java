package dev.cartouche.runtime.library;

import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Version;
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
 * @param owner the game that had the id last, which outlasts its jars
 * @param playedUnasked the SHA-256 of each build that played under a release that asked no
 *     questions
 * @param source the address that it was last installed from, or empty
 */
record History(
    boolean disabled,
    List<Build> builds,
    List<String> arrivals,
    Optional<Owner> owner,
    List<String> playedUnasked,
    String source) {
  static final History NONE =
      new History(false, List.of(), List.of(), Optional.empty(), List.of(), "");

  /** Always written, so that a history without it is known to be an earlier release's. */
  private static final String PLAYED_UNASKED = "playedUnasked";

  /** Of each standing, so that a run of bad updates never pushes out the last good one. */
  private static final int MOST_PLAYABLE = 2;

  private static final int MOST_SET_ASIDE = 16;

  static History from(Data stored) {
    List<Build> builds =
        stored.children("builds").stream().map(Build::from).flatMap(Optional::stream).toList();
    return new History(
        stored.flag("disabled", false),
        builds,
        stored.texts("arrivals"),
        Owner.from(stored.child("owner")),
        stored.has(PLAYED_UNASKED)
            ? stored.texts(PLAYED_UNASKED)
            : builds.stream()
                .filter(build -> build.standing() == Standing.WORKING)
                .map(Build::sha256)
                .toList(),
        stored.text("source", ""));
  }

  Data toData() {
    return Data.of(
        Map.of(
            "disabled",
            disabled,
            "builds",
            builds.stream().map(Build::toData).toList(),
            "arrivals",
            arrivals,
            "owner",
            owner.map(Owner::toData).orElse(Data.empty()),
            PLAYED_UNASKED,
            playedUnasked,
            "source",
            source));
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
        .flatMap(standing -> inStanding(standing).stream())
        .toList();
  }

  List<Build> inStanding(Standing standing) {
    return builds.stream().filter(build -> build.standing() == standing).toList();
  }

  boolean hasSetAside(Version version, String sha256) {
    return inStanding(Standing.FAILED).stream().anyMatch(build -> build.sha256().equals(sha256))
        || inStanding(Standing.HELD_BACK).stream()
            .anyMatch(
                build -> Version.parse(build.version()).orElseThrow().compareTo(version) == 0);
  }

  /** Whether a jar is where one of the builds was last seen. */
  boolean cameFrom(Jar jar) {
    String path = jar.file().toString();
    return builds.stream().anyMatch(build -> build.origin().equals(path));
  }

  /** With none of its builds, and no source. */
  History emptied() {
    return new History(false, List.of(), List.of(), owner, playedUnasked, "");
  }

  /** A different game inherits nothing of the last one's. */
  History ownedBy(Owner now) {
    History left = owner.filter(last -> !last.admits(now)).isPresent() ? emptied() : this;
    return new History(
        left.disabled, left.builds, arrivals, Optional.of(now), playedUnasked, left.source);
  }

  History withSource(String address) {
    return new History(disabled, builds, arrivals, owner, playedUnasked, address);
  }

  History disabled(boolean now) {
    return new History(now, builds, arrivals, owner, playedUnasked, source);
  }

  /**
   * With these as its jars. A file's dates order only those that are new here, since touching it
   * changes them.
   */
  History withJars(List<Jar> jars) {
    List<String> present =
        jars.stream().sorted(byArrival().reversed()).map(Jar::sha256).distinct().toList();
    return new History(disabled, builds, present, owner, playedUnasked, source);
  }

  /** With a build as the last to come, whether or not it was here before. */
  History withLatest(Jar jar) {
    return new History(
        disabled,
        builds,
        Stream.concat(Stream.of(jar.sha256()), arrivals.stream()).distinct().toList(),
        owner,
        playedUnasked,
        source);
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
    return new History(disabled, List.copyOf(kept), arrivals, owner, playedUnasked, source);
  }
}
