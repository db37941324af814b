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
 * The game that an id belongs to: whichever first had it here. A signed game is known by its key.
 * Any other is known by every name and author that its builds have had, and a jar that shares none
 * of them is a different game, which stops accidents but not forgery.
 */
public record Owner(List<String> names, List<String> authors, Pin pin) {
  // A manifest can hold 64 KiB of these, and they are read for every listing.
  private static final int LONGEST_TEXT = 120;
  private static final int MOST_AUTHORS = 32;

  static Owner of(Jar jar) {
    Manifest game = jar.cartridge();
    return new Owner(
        List.of(clipped(game.name())),
        game.authors().stream()
            .filter(author -> !author.isBlank())
            .limit(MOST_AUTHORS)
            .map(Owner::clipped)
            .toList(),
        Pin.to(jar.publisher()));
  }

  static Optional<Owner> from(Data stored) {
    return stored.texts("names").isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Owner(
                stored.texts("names"), stored.texts("authors"), Pin.from(stored.child("pin"))));
  }

  /**
   * Who holds an id now. The last owner keeps it while it has a jar or a save here, or a kept copy
   * of a jar that was overwritten. Then it goes to the jar that came first. A signed owner keeps it
   * for good.
   *
   * @param family the jars in the plugins folders that have the id
   */
  static Optional<Owner> holder(
      History history, List<Jar> family, boolean hasSave, Function<Build, Optional<Jar>> kept) {
    List<Jar> sound = family.stream().filter(Jar::isSound).sorted(history.byArrival()).toList();
    return last(history, family, kept)
        .filter(
            owner ->
                hasSave
                    || owner.pin.isSet()
                    || family.stream().anyMatch(jar -> jar.manifest() != null && owner.admits(jar))
                    || (family.stream().anyMatch(history::cameFrom)
                        && owner.standIn(history, kept).isPresent()))
        .or(() -> sound.stream().findFirst().map(Owner::of))
        .map(owner -> owner.withUpdates(sound, history));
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
        .map(Owner::of);
  }

  /** Whether a jar is a build of this game. One too broken to name itself may be. */
  boolean admits(Jar jar) {
    return jar.manifest() == null
        || admits(of(jar))
        || (!jar.publisher().isPresent()
            && pin.unsignedBuilds().contains(jar.sha256())
            && sharesANameWith(of(jar)));
  }

  /** Whether another is this game as it is later, perhaps once it has been signed. */
  boolean admits(Owner later) {
    return pin.accepts(later.pin.publisher()) && (pin.isSet() || sharesANameWith(later));
  }

  /** Stricter than admitting: both have one key, or neither has any. */
  boolean isSameGame(Owner other) {
    return pin.publisher().hasSameKey(other.pin.publisher()) && admits(other);
  }

  /** The owner once the player has let a jar take the id. */
  Owner replacedBy(Jar jar, List<Jar> family) {
    Owner next = of(jar);
    return new Owner(next.names, next.authors, pin.replacedBy(jar, family));
  }

  private boolean sharesANameWith(Owner other) {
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
  String objection(Jar other, @Nullable Jar playing) {
    String id = other.cartridge().id();
    String why =
        pin.accepts(other.publisher())
            ? "It is a different game from "
                + (playing == null ? name() : clipped(playing.cartridge().name()))
                + ", with neither its name nor any of its authors, and the id "
                + id
                + " belongs to that"
                + (playing == null ? " while its save is here." : ".")
            : pin.objection(id, other.publisher());
    return why
        + " To let this one take the id and set the other's save aside, use \"install --replace\","
        + " or Replace in Manage once it is in a plugins folder.";
  }

  String name() {
    return names.get(names.size() - 1);
  }

  Data toData() {
    return Data.of(Map.of("names", names, "authors", authors, "pin", pin.toData()));
  }

  // A record's own equals is slow to start, and listing needs this one.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Owner that
        && names.equals(that.names)
        && authors.equals(that.authors)
        && pin.equals(that.pin);
  }

  @Override
  public int hashCode() {
    return Objects.hash(names, authors, pin);
  }

  /**
   * One update may change the name and the next the authors, and both can arrive together. The
   * first that is signed sets the pin.
   *
   * @param jars the earliest first
   */
  private Owner withUpdates(List<Jar> jars, History history) {
    Owner wider = this;
    for (int i = 0; i < jars.size(); i++) {
      Owner update = of(jars.get(i));
      if (wider.admits(update)) {
        Pin next = wider.pin;
        if (update.pin.isSet() && !next.isSet()) {
          Stream<String> earlier = jars.subList(0, i).stream().map(Jar::sha256);
          Stream<String> known = history.builds().stream().map(Build::sha256);
          next =
              new Pin(
                  update.pin.publisher(),
                  Stream.concat(earlier, known).distinct().toList(),
                  List.of());
        }
        wider =
            new Owner(union(wider.names, update.names), union(wider.authors, update.authors), next);
      }
    }
    return wider.equals(this) ? this : wider.withUpdates(jars, history);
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
