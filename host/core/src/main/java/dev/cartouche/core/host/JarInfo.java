package dev.cartouche.core.host;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One of the player's jars, as the Manage screen shows it.
 *
 * @param location tells it from every other jar
 * @param cartridge null if its manifest could not be read
 * @param reason why it is not ready; for a ready one, empty or a remark
 * @param kept whether this is the host's own copy of an earlier version, standing in for a jar
 * @param setAside whether it failed to start or was rolled back, which enabling undoes
 * @param hasEarlier whether it is the one that plays, and a rollback has a build to go to
 */
public record JarInfo(
    String location,
    String fileName,
    String sha256,
    @Nullable CartridgeInfo cartridge,
    State state,
    String reason,
    boolean kept,
    boolean setAside,
    boolean hasEarlier) {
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

  public String title() {
    return cartridge == null ? fileName : cartridge.name();
  }
}
