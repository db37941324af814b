package dev.cartouche.runtime.catalog;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One jar in the catalogue, and where it stands.
 *
 * @param reason why it is not ready, for the player; for a ready one, empty or a remark
 * @param kept whether this is the host's own copy of an earlier version, standing in for a jar
 * @param setAside whether it failed to start or was rolled back, which enabling undoes
 * @param hasEarlier whether it is the one that plays, and a rollback has a build to go to
 */
public record Entry(
    Jar jar, State state, String reason, boolean kept, boolean setAside, boolean hasEarlier) {
  /** Of the jars with one id, at most one is ready. */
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

  public String fileName() {
    return jar.fileName();
  }
}
