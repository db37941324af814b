package dev.cartouche.web.classlib.util;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * {@link java.util.PriorityQueue}, as a textbook heap, which breaks ties as the JDK does. TeaVM's
 * does not, so a search would find another path; and it can lose its order at a removal.
 */
public class TPriorityQueue<E> extends AbstractQueue<E> {
  private final List<E> heap = new ArrayList<>();
  private final @Nullable Comparator<? super E> comparator;

  public TPriorityQueue() {
    this(1, null);
  }

  public TPriorityQueue(int capacity) {
    this(capacity, null);
  }

  public TPriorityQueue(@Nullable Comparator<? super E> comparator) {
    this(1, comparator);
  }

  public TPriorityQueue(int capacity, @Nullable Comparator<? super E> comparator) {
    if (capacity < 1) {
      throw new IllegalArgumentException("A capacity must be positive");
    }
    this.comparator = comparator;
  }

  public TPriorityQueue(TPriorityQueue<? extends E> items) {
    this((Collection<? extends E>) items);
  }

  public TPriorityQueue(SortedSet<? extends E> items) {
    this((Collection<? extends E>) items);
  }

  @SuppressWarnings("unchecked")
  public TPriorityQueue(Collection<? extends E> items) {
    this(
        (Comparator<? super E>)
            (items instanceof SortedSet<?> set
                ? set.comparator()
                : items instanceof TPriorityQueue<?> queue ? queue.comparator : null));
    heap.addAll(items);
    restoreOrder();
  }

  public @Nullable Comparator<? super E> comparator() {
    return comparator;
  }

  @Override
  public int size() {
    return heap.size();
  }

  @Override
  public boolean offer(E item) {
    heap.add(Objects.requireNonNull(item));
    rise(heap.size() - 1);
    return true;
  }

  @Override
  public @Nullable E peek() {
    return heap.isEmpty() ? null : heap.get(0);
  }

  @Override
  public @Nullable E poll() {
    E first = peek();
    removeAt(first == null ? -1 : 0);
    return first;
  }

  @Override
  public boolean remove(Object item) {
    return removeAt(heap.indexOf(item));
  }

  @Override
  public boolean removeIf(Predicate<? super E> unwanted) {
    boolean changed = heap.removeIf(unwanted);
    restoreOrder();
    return changed;
  }

  @Override
  public void clear() {
    heap.clear();
  }

  /** Walks a copy, since a removal moves the others. */
  @Override
  public Iterator<E> iterator() {
    List<E> copy = new ArrayList<>(heap);
    return new Iterator<>() {
      private int passed;

      @Override
      public boolean hasNext() {
        return passed < copy.size();
      }

      @Override
      public E next() {
        return copy.get(passed++);
      }

      @Override
      public void remove() {
        TPriorityQueue.this.remove(copy.get(passed - 1));
      }
    };
  }

  private boolean removeAt(int index) {
    if (index < 0) {
      return false;
    }
    E last = heap.remove(heap.size() - 1);
    if (index < heap.size()) {
      heap.set(index, last);
      sink(index);
      rise(index);
    }
    return true;
  }

  private void restoreOrder() {
    for (int parent = heap.size() / 2 - 1; parent >= 0; parent--) {
      sink(parent);
    }
  }

  private void rise(int index) {
    while (index > 0 && swapIfBefore(index, (index - 1) / 2)) {
      index = (index - 1) / 2;
    }
  }

  private void sink(int index) {
    for (int child = 2 * index + 1; child < heap.size(); child = 2 * index + 1) {
      child += child + 1 < heap.size() && isBefore(child + 1, child) ? 1 : 0;
      if (!swapIfBefore(child, index)) {
        return;
      }
      index = child;
    }
  }

  private boolean swapIfBefore(int child, int parent) {
    boolean before = isBefore(child, parent);
    if (before) {
      heap.set(child, heap.set(parent, heap.get(child)));
    }
    return before;
  }

  @SuppressWarnings("unchecked")
  private boolean isBefore(int first, int second) {
    E a = heap.get(first);
    E b = heap.get(second);
    return (comparator == null ? ((Comparable<E>) a).compareTo(b) : comparator.compare(a, b)) < 0;
  }
}
