package dev.cartouche.web.classlib.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The plain part of {@link java.util.concurrent.atomic.AtomicReferenceArray}, for one thread. */
public class TAtomicReferenceArray<E> {
  private final List<@Nullable E> items;

  public TAtomicReferenceArray(int length) {
    items = new ArrayList<>(Collections.nCopies(length, null));
  }

  public final int length() {
    return items.size();
  }

  public final @Nullable E get(int index) {
    return items.get(index);
  }

  public final void set(int index, @Nullable E item) {
    items.set(index, item);
  }
}
