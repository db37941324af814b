package dev.cartouche.core.host;

import java.util.List;

/**
 * What the host's screens can do with the player's jars. Each request is carried out off the
 * frame's path, and ends in a {@link Host#notice}.
 */
public interface Manager {
  /** Where a player should put a new jar. */
  String folder();

  /** Every jar, apart from any that is still being copied in. */
  List<JarInfo> entries();

  /** Whether a jar is refused only because its id belongs to a different game. */
  boolean isOtherGame(JarInfo jar);

  /** Safe on any thread. */
  void install(PickedFile file);

  void remove(JarInfo jar);

  /** Lets a jar take its id from a different game, whose save is set aside. */
  void replace(JarInfo jar);

  void enable(String id);

  void disable(String id);

  void rollback(String id);
}
