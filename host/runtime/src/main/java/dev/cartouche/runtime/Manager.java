package dev.cartouche.runtime;

import dev.cartouche.runtime.catalog.Entry;
import java.nio.file.Path;
import java.util.List;

/**
 * What the host's screens can do with the player's jars. Each request is carried out off the
 * frame's path, and ends in a {@link Host#notice}.
 */
public interface Manager {
  /** Every jar, apart from any that is still being copied in. */
  List<Entry> entries();

  /** Safe on any thread. */
  void install(Path file);

  void remove(Entry entry);

  void enable(String id);

  void disable(String id);

  void rollback(String id);
}
