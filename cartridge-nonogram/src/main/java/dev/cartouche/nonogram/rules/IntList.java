package dev.cartouche.nonogram.rules;

import java.util.Arrays;

/** A growing array whose fields are open, for the satisfiability solver's inner loops. */
final class IntList {
  int[] items = new int[4];
  int size;

  void add(int item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, 2 * size);
    }
    items[size++] = item;
  }

  int[] toArray() {
    return Arrays.copyOf(items, size);
  }
}
