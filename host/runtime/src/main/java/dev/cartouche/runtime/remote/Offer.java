package dev.cartouche.runtime.remote;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.SpiRange;
import dev.cartouche.runtime.catalog.Version;
import java.net.URI;
import java.util.Optional;

/**
 * A build that an address says it has. Nothing here is known to be true until it is downloaded.
 *
 * @param source the address, as it is remembered for updates
 */
public record Offer(
    String source,
    String id,
    String name,
    Version version,
    SpiRange spi,
    String summary,
    long size,
    String sha256,
    URI file,
    Optional<URI> cover) {
  public String title() {
    return SafeText.line(name, 80) + " " + version;
  }
}
