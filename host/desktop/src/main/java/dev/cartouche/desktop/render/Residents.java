package dev.cartouche.desktop.render;

import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The GPU's copies of immutable values. A copy may lie idle for about as many frames as it has been
 * drawn in, so a rope that is rebuilt each frame goes at once while a board outlasts a menu.
 */
final class Residents<K, V> implements AutoCloseable {
  private static final int LONGEST_IDLE = 240;

  private final IdentityHashMap<K, Resident<V>> residents = new IdentityHashMap<>();
  private final Function<K, V> upload;
  private final Consumer<V> delete;

  Residents(Function<K, V> upload, Consumer<V> delete) {
    this.upload = upload;
    this.delete = delete;
  }

  V get(K key) {
    Resident<V> resident = residents.get(key);
    if (resident == null) {
      resident = new Resident<>(upload.apply(key));
      residents.put(key, resident);
    }
    resident.used = true;
    return resident.value;
  }

  void endFrame() {
    for (Iterator<Resident<V>> each = residents.values().iterator(); each.hasNext(); ) {
      Resident<V> resident = each.next();
      resident.credit = Math.min(LONGEST_IDLE, resident.credit + (resident.used ? 1 : -1));
      resident.idle = !resident.used;
      resident.used = false;
      if (resident.credit <= 0) {
        delete.accept(resident.value);
        each.remove();
      }
    }
  }

  /** Deletes at once those that the last frame did not use. */
  void dropUnused() {
    for (Iterator<Resident<V>> each = residents.values().iterator(); each.hasNext(); ) {
      Resident<V> resident = each.next();
      if (resident.idle) {
        delete.accept(resident.value);
        each.remove();
      }
    }
  }

  int size() {
    return residents.size();
  }

  @Override
  public void close() {
    residents.values().forEach(resident -> delete.accept(resident.value));
    residents.clear();
  }

  private static final class Resident<V> {
    final V value;
    int credit;
    boolean used;
    boolean idle = true;

    Resident(V value) {
      this.value = value;
    }
  }
}
