package dev.cartouche.desktop.render;

import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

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
    for (Resident<V> resident : residents.values()) {
      resident.credit = Math.min(LONGEST_IDLE, resident.credit + (resident.used ? 1 : -1));
      resident.idle = !resident.used;
      resident.used = false;
    }
    drop(resident -> resident.credit <= 0);
  }

  /** Deletes at once those that the last frame did not use. */
  void dropUnused() {
    drop(resident -> resident.idle);
  }

  int size() {
    return residents.size();
  }

  @Override
  public void close() {
    drop(resident -> true);
  }

  private void drop(Predicate<Resident<V>> unwanted) {
    for (Iterator<Resident<V>> each = residents.values().iterator(); each.hasNext(); ) {
      Resident<V> resident = each.next();
      if (unwanted.test(resident)) {
        delete.accept(resident.value);
        each.remove();
      }
    }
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
