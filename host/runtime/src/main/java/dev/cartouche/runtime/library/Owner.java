package dev.cartouche.runtime.library;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.catalog.Manifest;
import dev.cartouche.spi.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The game that an id belongs to: whichever first had it here. It is known by every name and author
 * that its builds have had, and a jar that shares none of them is a different game. That stops
 * accidents, but not forgery.
 */
public record Owner(List<String> names, List<String> authors) {
  // A manifest can hold 64 KiB of these, and they are read for every listing.
  private static final int LONGEST_TEXT = 120;
  private static final int MOST_AUTHORS = 32;

  static Owner of(Manifest game) {
    return new Owner(
        List.of(clipped(game.name())),
        game.authors().stream()
            .filter(author -> !author.isBlank())
            .limit(MOST_AUTHORS)
            .map(Owner::clipped)
            .toList());
  }

  static Optional<Owner> from(Data stored) {
    return stored.texts("names").isEmpty()
        ? Optional.empty()
        : Optional.of(new Owner(stored.texts("names"), stored.texts("authors")));
  }

  /**
   * Who holds an id now. The last owner keeps it while it has a jar or a save here, or a kept copy
   * of a jar that was overwritten. Then it goes to the jar that came first.
   *
   * @param family the jars in the plugins folders that have the id
   */
  static Optional<Owner> holder(
      History history, List<Jar> family, boolean hasSave, Function<Build, Optional<Jar>> kept) {
    List<Jar> sound = family.stream().filter(Jar::isSound).toList();
    return last(history, family, kept)
        .filter(
            owner ->
                hasSave
                    || family.stream().anyMatch(jar -> jar.manifest() != null && owner.admits(jar))
                    || (family.stream().anyMatch(history::cameFrom)
                        && owner.standIn(history, kept).isPresent()))
        .or(() -> sound.stream().min(history.byArrival()).map(first -> of(first.cartridge())))
        .map(owner -> owner.withUpdates(sound));
  }

  /**
   * Who had an id last, whether or not it still holds it. Release 1.0 recorded no owner; there it
   * is the game that played last, since the save is that one's, or else the one seen first.
   */
  static Optional<Owner> last(
      History history, List<Jar> family, Function<Build, Optional<Jar>> kept) {
    if (history.owner().isPresent()) {
      return history.owner();
    }
    List<Build> witnesses = new ArrayList<>(history.inStanding(Standing.WORKING));
    int played = witnesses.size();
    history.inStanding(Standing.UNTRIED).forEach(seen -> witnesses.add(played, seen));
    return witnesses.stream()
        .flatMap(
            build ->
                family.stream()
                    .filter(jar -> jar.manifest() != null && jar.sha256().equals(build.sha256()))
                    .findFirst()
                    .or(() -> kept.apply(build))
                    .stream())
        .findFirst()
        .map(jar -> of(jar.cartridge()));
  }

  /** Whether a jar is a build of this game. One too broken to name itself may be. */
  boolean admits(Jar jar) {
    return jar.manifest() == null || isSameGame(of(jar.cartridge()));
  }

  boolean isSameGame(Owner other) {
    return names.stream().anyMatch(name -> has(other.names, name))
        || authors.stream().anyMatch(author -> has(other.authors, author));
  }

  /** The best kept copy of this game. */
  Optional<Jar> standIn(History history, Function<Build, Optional<Jar>> kept) {
    return history.standIns().stream()
        .map(kept)
        .flatMap(Optional::stream)
        .filter(this::admits)
        .findFirst();
  }

  /**
   * Why another game cannot have the id, and what to do about it.
   *
   * @param playing this game's jar, or null if only its save is here
   */
  String objection(String id, @Nullable Jar playing) {
    String name = playing == null ? name() : clipped(playing.cartridge().name());
    return "It is a different game from "
        + name
        + ", with neither its name nor any of its authors, and the id "
        + id
        + " belongs to that"
        + (playing == null ? " while its save is here." : ".")
        + " To let this one take the id and set the other's save aside, use \"install --replace\","
        + " or Replace in Manage.";
  }

  String name() {
    return names.get(names.size() - 1);
  }

  Data toData() {
    return Data.of(Map.of("names", names, "authors", authors));
  }

  // A record's own equals is slow to start, and listing needs this one.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Owner that && names.equals(that.names) && authors.equals(that.authors);
  }

  @Override
  public int hashCode() {
    return Objects.hash(names, authors);
  }

  /** One update may change the name and the next the authors, and both can arrive together. */
  private Owner withUpdates(List<Jar> jars) {
    Owner wider = this;
    for (Jar jar : jars) {
      Owner update = of(jar.cartridge());
      if (wider.isSameGame(update)) {
        wider = new Owner(union(wider.names, update.names), union(wider.authors, update.authors));
      }
    }
    return wider.equals(this) ? this : wider.withUpdates(jars);
  }

  private static List<String> union(List<String> known, List<String> more) {
    return Stream.concat(known.stream(), more.stream().filter(text -> !has(known, text))).toList();
  }

  private static boolean has(List<String> texts, String text) {
    return texts.stream().anyMatch(text::equalsIgnoreCase);
  }

  private static String clipped(String text) {
    return SafeText.line(text, LONGEST_TEXT);
  }
}
