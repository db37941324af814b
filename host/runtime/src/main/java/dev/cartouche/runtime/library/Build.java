package dev.cartouche.runtime.library;

import dev.cartouche.runtime.catalog.Version;
import dev.cartouche.spi.Data;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One jar's content, as the host remembers it.
 *
 * @param origin the path in a plugins folder where it was last seen
 * @param cause why it failed; otherwise empty
 */
record Build(String sha256, String version, String origin, Standing standing, String cause) {
  private static final Pattern SHA_256 = Pattern.compile("[0-9a-f]{64}");

  /** Empty unless it is well formed, since a build's fields name a file. */
  static Optional<Build> from(Data stored) {
    String sha256 = stored.text("sha256", "");
    String version = stored.text("version", "");
    if (!SHA_256.matcher(sha256).matches() || Version.parse(version).isEmpty()) {
      return Optional.empty();
    }
    return Stream.of(Standing.values())
        .filter(standing -> standing.name().equalsIgnoreCase(stored.text("standing", "")))
        .map(
            standing ->
                new Build(
                    sha256, version, stored.text("origin", ""), standing, stored.text("cause", "")))
        .findFirst();
  }

  Data toData() {
    return Data.empty()
        .with("sha256", sha256)
        .with("version", version)
        .with("origin", origin)
        .with("standing", standing.name().toLowerCase(Locale.ROOT))
        .with("cause", cause);
  }

  Build after(Standing.Event event, String why) {
    Standing next = standing.after(event);
    return new Build(
        sha256, version, origin, next, next != Standing.FAILED ? "" : why.isEmpty() ? cause : why);
  }
}
