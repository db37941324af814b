package dev.cartouche.runtime.library;

import dev.cartouche.core.host.Publisher;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The key that a game is held to, if any.
 *
 * @param unsignedBuilds the SHA-256 of each build that was here before the first signed one, and so
 *     can still be rolled back to
 * @param replacedKeys the fingerprints that the player put an unsigned game in place of, whose jars
 *     must not pass for its first signed update
 */
record Pin(Publisher publisher, List<String> unsignedBuilds, List<String> replacedKeys) {
  static Pin to(Publisher publisher) {
    return new Pin(publisher, List.of(), List.of());
  }

  static Pin from(Data stored) {
    return new Pin(
        new Publisher(stored.text("publisher", ""), stored.text("fingerprint", "")),
        stored.texts("unsignedBuilds"),
        stored.texts("replacedKeys"));
  }

  Data toData() {
    return isSet() || !replacedKeys.isEmpty()
        ? Data.of(
            Map.of(
                "publisher",
                publisher.name(),
                "fingerprint",
                publisher.fingerprint(),
                "unsignedBuilds",
                unsignedBuilds,
                "replacedKeys",
                replacedKeys))
        : Data.empty();
  }

  boolean isSet() {
    return publisher.isPresent();
  }

  boolean accepts(Publisher signer) {
    return isSet() ? publisher.hasSameKey(signer) : !replacedKeys.contains(signer.fingerprint());
  }

  /** The pin of a jar that takes the id on purpose, from among these others. */
  Pin replacedBy(Jar jar, List<Jar> family) {
    if (jar.publisher().isPresent()) {
      return to(jar.publisher());
    }
    Stream<String> refused =
        Stream.concat(Stream.of(publisher), family.stream().map(Jar::publisher))
            .filter(signer -> signer.isPresent() && (isSet() || !accepts(signer)))
            .map(Publisher::fingerprint);
    return new Pin(
        Publisher.NONE,
        List.of(),
        Stream.concat(replacedKeys.stream(), refused).distinct().toList());
  }

  /** Why a jar is not accepted. */
  String objection(String id, Publisher signer) {
    if (!isSet()) {
      return "It is signed with a key that you replaced as the holder of the id " + id + ".";
    }
    return (signer.isPresent()
            ? "It is signed with another key (" + signer.fingerprint() + "), and"
            : "It is not signed, and")
        + " the id "
        + id
        + " is held to the key of "
        + publisher.name()
        + " ("
        + publisher.fingerprint()
        + ").";
  }

  // A record's own equals is slow to start, and listing needs this one.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pin that
        && publisher.hasSameKey(that.publisher)
        && unsignedBuilds.equals(that.unsignedBuilds)
        && replacedKeys.equals(that.replacedKeys);
  }

  @Override
  public int hashCode() {
    return Objects.hash(publisher.fingerprint(), unsignedBuilds, replacedKeys);
  }
}
