package dev.cartouche.nonogram.rules;

import static dev.cartouche.nonogram.rules.Clauses.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * A conflict-driven satisfiability solver. Library solvers stop by the clock or by a count of
 * conflicts, whose cost varies a hundredfold with the grid; this one counts the work itself.
 */
final class SatSolver {
  enum Answer {
    SATISFIED,
    IMPOSSIBLE,
    OUT_OF_WORK
  }

  /** A learnt clause. The fewer decision levels it joins, the more use it tends to be. */
  private record Lemma(int clause, int levels) {}

  private static final int RESTART_UNIT = 100;
  private static final int FIRST_LEMMA_LIMIT = 4000;
  private static final int LEMMA_LIMIT_GROWTH = 300;
  private static final int REDUNDANCY_DEPTH = 30;

  private final Clauses clauses;
  private final VariableOrder order;
  private final int[] lastLiteral;
  private final boolean[] seen;
  private final IntList seenVariables = new IntList();
  private final List<Lemma> lemmas = new ArrayList<>();
  private int lemmaLimit = FIRST_LEMMA_LIMIT;
  private int lemmasFrom;
  private boolean impossible;

  SatSolver(int variables) {
    clauses = new Clauses(variables);
    order = new VariableOrder(variables);
    seen = new boolean[variables];
    lastLiteral = new int[variables];
    Arrays.setAll(lastLiteral, variable -> 2 * variable + 1);
  }

  /** Demands that one of the literals hold. Forgets the last answer's assignment. */
  void require(int... literals) {
    backtrack(0);
    addOpenPart(literals);
    lemmas.clear(); // They lie before this clause in the store, so they now stay for good.
    lemmasFrom = clauses.store.size;
  }

  /** After a satisfied answer: whether the literal is true in it. */
  boolean holds(int literal) {
    return clauses.truth[literal] > 0;
  }

  /** Searches until the work of this and all earlier calls reaches the limit. */
  Answer solve(long workLimit) {
    // Restarts follow Luby's sequence, 1 1 2 1 1 2 4 ..., by Knuth's reluctant doubling.
    int round = 1;
    int stretch = 1;
    int conflicts = 0;
    while (!impossible && clauses.work < workLimit) {
      int conflict = clauses.propagate();
      if (conflict != NONE) {
        conflicts++;
        learnFrom(conflict);
      } else if (conflicts >= stretch * RESTART_UNIT) {
        conflicts = 0;
        boolean peak = Integer.lowestOneBit(round) == stretch;
        round += peak ? 1 : 0;
        stretch = peak ? 1 : 2 * stretch;
        restart();
      } else if (!decide()) {
        return Answer.SATISFIED;
      }
    }
    return impossible ? Answer.IMPOSSIBLE : Answer.OUT_OF_WORK;
  }

  private boolean decide() {
    while (!order.isEmpty()) {
      int literal = lastLiteral[order.take()];
      clauses.work += 4;
      if (clauses.truth[literal] == 0) {
        clauses.level++;
        clauses.assign(literal, NONE);
        return true;
      }
    }
    return false;
  }

  private void learnFrom(int conflict) {
    if (clauses.level == 0) {
      impossible = true;
      return;
    }
    int[] lemma = withoutRedundancy(firstCut(conflict));
    for (; seenVariables.size > 0; seenVariables.size--) {
      seen[seenVariables.items[seenVariables.size - 1]] = false;
    }
    order.age();
    if (lemma.length == 1) {
      backtrack(0);
      clauses.assign(lemma[0], NONE);
      return;
    }
    // The second watch must be the literal that backtracking will free first.
    for (int i = 2; i < lemma.length; i++) {
      if (levelOf(lemma[i]) > levelOf(lemma[1])) {
        int later = lemma[i];
        lemma[i] = lemma[1];
        lemma[1] = later;
      }
    }
    var levels = new BitSet();
    for (int literal : lemma) {
      levels.set(levelOf(literal));
    }
    backtrack(levelOf(lemma[1]));
    int clause = clauses.add(lemma);
    lemmas.add(new Lemma(clause, levels.cardinality()));
    clauses.assign(lemma[0], clause);
  }

  /** Resolves backwards until one literal of the present level is left, which comes first. */
  private IntList firstCut(int conflict) {
    var cut = new IntList();
    cut.add(NONE);
    int[] store = clauses.store.items;
    int position = clauses.trail.size;
    int pending = 0;
    int clause = conflict;
    while (true) {
      clauses.work += 2L * store[clause];
      for (int at = clause + 1; at <= clause + store[clause]; at++) {
        int variable = store[at] >> 1;
        if (!seen[variable] && levelOf(store[at]) > 0) {
          see(variable);
          order.bump(variable);
          if (levelOf(store[at]) == clauses.level) {
            pending++;
          } else {
            cut.add(store[at]);
          }
        }
      }
      do {
        position--;
      } while (!seen[clauses.trail.items[position] >> 1]);
      int literal = clauses.trail.items[position];
      if (--pending == 0) {
        cut.items[0] = literal ^ 1;
        return cut;
      }
      clause = clauses.reasonOf[literal >> 1];
    }
  }

  private int[] withoutRedundancy(IntList cut) {
    long levels = 0;
    for (int i = 1; i < cut.size; i++) {
      levels |= 1L << levelOf(cut.items[i]);
    }
    var kept = new IntList();
    for (int i = 0; i < cut.size; i++) {
      if (i == 0 || !followsFromSeen(cut.items[i] >> 1, levels, REDUNDANCY_DEPTH)) {
        kept.add(cut.items[i]);
      }
    }
    return kept.toArray();
  }

  /**
   * {@code levels} has a bit, modulo 64, for each level in the cut: no other can lead back to it.
   */
  private boolean followsFromSeen(int variable, long levels, int depth) {
    int reason = clauses.reasonOf[variable];
    if (reason == NONE || depth == 0 || (levels & (1L << clauses.levelOf[variable])) == 0) {
      return false;
    }
    int[] store = clauses.store.items;
    clauses.work += 2;
    for (int at = reason + 1; at <= reason + store[reason]; at++) {
      int cause = store[at] >> 1;
      if (cause != variable && !seen[cause] && clauses.levelOf[cause] > 0) {
        if (!followsFromSeen(cause, levels, depth - 1)) {
          return false;
        }
        see(cause);
      }
    }
    return true;
  }

  /** Starts again from what is certain, forgetting the weaker half of too many lemmas. */
  private void restart() {
    backtrack(0);
    if (lemmas.size() < lemmaLimit) {
      return;
    }
    lemmaLimit += LEMMA_LIMIT_GROWTH;
    lemmas.sort(Comparator.comparingInt(Lemma::levels).thenComparingInt(lemma -> -lemma.clause()));
    List<Lemma> best = List.copyOf(lemmas.subList(0, lemmas.size() / 2));
    List<int[]> literals = best.stream().map(lemma -> clauses.literals(lemma.clause())).toList();
    lemmas.clear();
    clauses.dropFrom(lemmasFrom);
    for (int i = 0; i < best.size(); i++) {
      int clause = addOpenPart(literals.get(i));
      if (clause != NONE) {
        lemmas.add(new Lemma(clause, best.get(i).levels()));
      }
    }
  }

  /**
   * At level 0, adds what is still open of a clause. Returns its offset, if it had to be stored.
   */
  private int addOpenPart(int[] literals) {
    var open = new IntList();
    for (int literal : literals) {
      if (holds(literal)) {
        return NONE;
      }
      if (clauses.truth[literal] == 0) {
        open.add(literal);
      }
    }
    if (open.size > 1) {
      return clauses.add(open.toArray());
    }
    if (open.size == 1) {
      clauses.assign(open.items[0], NONE);
    } else {
      impossible = true;
    }
    return NONE;
  }

  private void backtrack(int level) {
    IntList trail = clauses.trail;
    while (trail.size > 0 && levelOf(trail.items[trail.size - 1]) > level) {
      int literal = clauses.unassign();
      lastLiteral[literal >> 1] = literal;
      order.offer(literal >> 1);
    }
    clauses.level = level;
  }

  private void see(int variable) {
    seen[variable] = true;
    seenVariables.add(variable);
  }

  private int levelOf(int literal) {
    return clauses.levelOf[literal >> 1];
  }
}
