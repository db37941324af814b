package dev.cartouche.runtime.catalog;

import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.host.JarInfo.State;
import org.jspecify.annotations.Nullable;

/**
 * One jar in the catalogue, and where it stands.
 *
 * <p>The components mean what they do in {@link JarInfo}.
 */
public record Entry(
    Jar jar, State state, String reason, boolean kept, boolean setAside, boolean hasEarlier) {

  /** A sound jar with no history. */
  public static Entry ready(Jar jar) {
    return new Entry(jar, State.READY, "", false, false, false);
  }

  /** Null only for a refused jar whose manifest could not be read. */
  public @Nullable Manifest manifest() {
    return jar.manifest();
  }

  /** The manifest of a jar that is known not to be refused. */
  public Manifest cartridge() {
    return jar.cartridge();
  }

  /** Whether it plays for its id, or would if it were enabled. */
  public boolean isCurrent() {
    return state == State.READY || state == State.DISABLED;
  }

  public String fileName() {
    return jar.fileName();
  }

  public JarInfo info() {
    Manifest manifest = manifest();
    return new JarInfo(
        jar.file().toString(),
        fileName(),
        jar.sha256(),
        manifest == null ? null : manifest.info(),
        state,
        reason,
        kept,
        setAside,
        hasEarlier);
  }
}
