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

  /** Cheap to call each frame, for every jar. */
  JarDetails detailsOf(JarInfo jar);

  /** Says that a jar is being shown, and so is worth checking. */
  void inView(JarInfo jar);

  /** Safe on any thread. */
  void install(PickedFile file);

  void remove(JarInfo jar);

  /** Lets a jar take its id from a different game, whose save is set aside. */
  void replace(JarInfo jar);

  void enable(String id);

  void disable(String id);

  void rollback(String id);

  /** Has a game ask again before it next runs with full access. */
  void revoke(JarInfo jar);

  Online online();
}
