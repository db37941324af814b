package dev.cartouche.runtime.catalog;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One jar in the catalogue.
 *
 * @param manifest null only for a refused jar whose manifest could not be read
 * @param reason why it is not ready, for the player; empty if it is
 */
public record Entry(Path file, @Nullable Manifest manifest, State state, String reason) {
  /** Where a jar stands. */
  public enum State {
    READY,
    SUPERSEDED,
    DISABLED,
    REFUSED;

    /** As {@code list} prints it. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public String fileName() {
    return file.getFileName().toString();
  }

  /** The manifest of a jar that is known not to be refused. */
  public Manifest cartridge() {
    return Objects.requireNonNull(manifest);
  }
}
