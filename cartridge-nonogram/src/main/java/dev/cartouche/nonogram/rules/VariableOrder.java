package dev.cartouche.nonogram.rules;

import java.util.Arrays;

/** A heap of variables, topped by the one that took most part in recent conflicts. */
final class VariableOrder {
  private static final int ABSENT = -1;
  private static final double DECAY = 0.95;
  private static final double HUGE = 1e100;

  private final double[] activity;
  private final int[] heap;
  private final int[] slotOf;
  private int size;
  private double increment = 1;

  VariableOrder(int variables) {
    activity = new double[variables];
    heap = new int[variables];
    slotOf = new int[variables];
    Arrays.setAll(heap, variable -> variable);
    Arrays.setAll(slotOf, variable -> variable);
    size = variables;
  }

  boolean isEmpty() {
    return size == 0;
  }

  void offer(int variable) {
    if (slotOf[variable] == ABSENT) {
      rise(variable, size++);
    }
  }

  int take() {
    int top = heap[0];
    int last = heap[--size];
    int slot = 0;
    for (int child = 1; child < size; child = 2 * slot + 1) {
      if (child + 1 < size && activity[heap[child + 1]] > activity[heap[child]]) {
        child++;
      }
      if (activity[heap[child]] <= activity[last]) {
        break;
      }
      put(heap[child], slot);
      slot = child;
    }
    put(last, slot);
    slotOf[top] = ABSENT;
    return top;
  }

  void bump(int variable) {
    activity[variable] += increment;
    if (slotOf[variable] != ABSENT) {
      rise(variable, slotOf[variable]);
    }
  }

  /** Makes later bumps count for more than earlier ones. */
  void age() {
    increment /= DECAY;
    if (increment > HUGE) {
      Arrays.setAll(activity, variable -> activity[variable] / HUGE);
      increment /= HUGE;
    }
  }

  private void rise(int variable, int from) {
    int slot = from;
    while (slot > 0 && activity[heap[(slot - 1) / 2]] < activity[variable]) {
      put(heap[(slot - 1) / 2], slot);
      slot = (slot - 1) / 2;
    }
    put(variable, slot);
  }

  private void put(int variable, int slot) {
    heap[slot] = variable;
    slotOf[variable] = slot;
  }
}
