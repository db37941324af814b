package dev.cartouche.nonogram.rules;

import java.util.Arrays;

/**
 * Clauses, a partial assignment, and the unit propagation that joins them.
 *
 * <p>A literal is twice its variable, plus one if negated. A clause is known by its offset in one
 * array, which holds its length and then its literals; the first two are the watched ones.
 */
final class Clauses {
  static final int NONE = -1;

  /** What a new assignment costs, beside one unit for each clause that it makes us look at. */
  private static final int ASSIGNMENT_WORK = 4;

  final IntList store = new IntList();
  final IntList trail = new IntList();

  /** For each literal: 1 if true, -1 if false, 0 if open. */
  final byte[] truth;

  final int[] levelOf;
  final int[] reasonOf;
  int level;
  long work;

  /** For each literal, pairs: a clause that watches it, and another literal of that clause. */
  private final IntList[] watches;

  private int propagated;

  Clauses(int variables) {
    truth = new byte[2 * variables];
    levelOf = new int[variables];
    reasonOf = new int[variables];
    watches = new IntList[2 * variables];
    Arrays.setAll(watches, literal -> new IntList());
  }

  /** Stores a clause of two or more literals, and returns its offset. */
  int add(int[] literals) {
    int clause = store.size;
    store.add(literals.length);
    for (int literal : literals) {
      store.add(literal);
    }
    watch(literals[0], clause, literals[1]);
    watch(literals[1], clause, literals[0]);
    return clause;
  }

  int[] literals(int clause) {
    return Arrays.copyOfRange(store.items, clause + 1, clause + 1 + store.items[clause]);
  }

  /** Drops every clause from that offset on. Only at level 0, where reasons are never read. */
  void dropFrom(int offset) {
    work += watches.length + store.size / 2;
    store.size = offset;
    for (IntList list : watches) {
      int kept = 0;
      for (int i = 0; i < list.size; i += 2) {
        if (list.items[i] < offset) {
          list.items[kept++] = list.items[i];
          list.items[kept++] = list.items[i + 1];
        }
      }
      list.size = kept;
    }
  }

  void assign(int literal, int reason) {
    truth[literal] = 1;
    truth[literal ^ 1] = -1;
    levelOf[literal >> 1] = level;
    reasonOf[literal >> 1] = reason;
    trail.add(literal);
  }

  /** Takes back the newest assignment, and returns its literal. */
  int unassign() {
    int literal = trail.items[--trail.size];
    truth[literal] = 0;
    truth[literal ^ 1] = 0;
    propagated = Math.min(propagated, trail.size);
    return literal;
  }

  /** Assigns all that follows. Returns a clause that has become false, or {@link #NONE}. */
  int propagate() {
    int conflict = NONE;
    while (conflict == NONE && propagated < trail.size) {
      conflict = visitWatchers(trail.items[propagated++] ^ 1);
    }
    return conflict;
  }

  private int visitWatchers(int falsified) {
    IntList list = watches[falsified];
    int[] pairs = list.items;
    int[] literals = store.items;
    int conflict = NONE;
    int kept = 0;
    work += ASSIGNMENT_WORK + list.size / 2;
    for (int i = 0; i < list.size; i += 2) {
      int clause = pairs[i];
      int other = pairs[i + 1];
      if (conflict == NONE && truth[other] <= 0) {
        other = literals[clause + 1] ^ literals[clause + 2] ^ falsified;
        if (truth[other] <= 0) {
          literals[clause + 1] = other;
          literals[clause + 2] = falsified;
          if (moveSecondWatch(clause)) {
            continue;
          }
          if (truth[other] == 0) {
            assign(other, clause);
          } else {
            conflict = clause;
          }
        }
      }
      pairs[kept++] = clause;
      pairs[kept++] = other;
    }
    list.size = kept;
    return conflict;
  }

  private boolean moveSecondWatch(int clause) {
    int[] literals = store.items;
    int last = clause + literals[clause];
    work += 1 + literals[clause] / 16;
    for (int at = clause + 3; at <= last; at++) {
      int candidate = literals[at];
      if (truth[candidate] >= 0) {
        literals[at] = literals[clause + 2];
        literals[clause + 2] = candidate;
        watch(candidate, clause, literals[clause + 1]);
        return true;
      }
    }
    return false;
  }

  private void watch(int literal, int clause, int other) {
    watches[literal].add(clause);
    watches[literal].add(other);
  }
}
