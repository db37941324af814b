package dev.cartouche.render.gpu;

import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The GPU's copies of immutable values. A copy may lie idle for about as many frames as it has been
 * drawn in, so a rope that is rebuilt each frame goes at once while a board outlasts a menu.
 */
final class GpuCache<K, V> {
  private static final int LONGEST_IDLE = 240;

  private final IdentityHashMap<K, CachedCopy<V>> copies = new IdentityHashMap<>();
  private final Function<K, V> upload;
  private final Consumer<V> delete;

  GpuCache(Function<K, V> upload, Consumer<V> delete) {
    this.upload = upload;
    this.delete = delete;
  }

  V get(K key) {
    CachedCopy<V> copy = copies.get(key);
    if (copy == null) {
      copy = new CachedCopy<>(upload.apply(key));
      copies.put(key, copy);
    }
    copy.used = true;
    return copy.value;
  }

  void endFrame() {
    for (CachedCopy<V> copy : copies.values()) {
      copy.credit = Math.min(LONGEST_IDLE, copy.credit + (copy.used ? 1 : -1));
      copy.idle = !copy.used;
      copy.used = false;
    }
    drop(copy -> copy.credit <= 0);
  }

  /** Deletes at once those that the last frame did not use. */
  void dropUnused() {
    drop(copy -> copy.idle);
  }

  void clear() {
    drop(copy -> true);
  }

  private void drop(Predicate<CachedCopy<V>> unwanted) {
    for (Iterator<CachedCopy<V>> each = copies.values().iterator(); each.hasNext(); ) {
      CachedCopy<V> copy = each.next();
      if (unwanted.test(copy)) {
        delete.accept(copy.value);
        each.remove();
      }
    }
  }

  private static final class CachedCopy<V> {
    final V value;
    int credit;
    boolean used;
    boolean idle = true;

    CachedCopy(V value) {
      this.value = value;
    }
  }
}
