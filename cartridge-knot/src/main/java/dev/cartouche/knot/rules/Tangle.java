package dev.cartouche.knot.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * The crossing graph of some ropes. Ropes are known by their place in the list, and a set of them
 * is an int with a bit for each.
 *
 * <p>Of two ropes that cross, one must move before either can leave. So the ropes that a solution
 * moves are a vertex cover of this graph, and the smallest cover bounds its length from below.
 */
final class Tangle {
  private final List<Rope> ropes;
  private final int[] crossedBy;
  private final int everyRope;

  /** For each set of ropes, its largest subset with no crossing; 0 until worked out. */
  private final byte[] largestUncrossed;

  Tangle(List<Rope> ropes) {
    this.ropes = ropes;
    crossedBy = new int[ropes.size()];
    everyRope = (1 << ropes.size()) - 1;
    largestUncrossed = new byte[everyRope + 1];
    for (int i = 0; i < ropes.size(); i++) {
      for (int j = 0; j < i; j++) {
        if (ropes.get(i).crosses(ropes.get(j))) {
          crossedBy[i] |= 1 << j;
          crossedBy[j] |= 1 << i;
        }
      }
    }
  }

  boolean isCrossed(int rope) {
    return crossedBy[rope] != 0;
  }

  /** The number of pairs that cross. */
  int crossings() {
    int ends = 0;
    for (int set : crossedBy) {
      ends += Integer.bitCount(set);
    }
    return ends / 2;
  }

  /** The ropes that stay on the board. */
  List<Rope> crossedRopes() {
    List<Rope> crossed = new ArrayList<>(ropes.size());
    for (int i = 0; i < ropes.size(); i++) {
      if (isCrossed(i)) {
        crossed.add(ropes.get(i));
      }
    }
    return crossed;
  }

  /** The size of a minimum vertex cover. */
  int cover() {
    return ropes.size() - largestUncrossed(everyRope);
  }

  /** The cover once one rope has moved to where it crosses just the given set. */
  int coverAfter(int rope, int crossing) {
    int others = everyRope & ~(1 << rope);
    return ropes.size()
        - Math.max(largestUncrossed(others), 1 + largestUncrossed(others & ~crossing));
  }

  /** How many pairs fewer cross once one rope has moved to where it crosses just the given set. */
  int crossingsUndone(int rope, int crossing) {
    return Integer.bitCount(crossedBy[rope]) - Integer.bitCount(crossing);
  }

  /** The set that one rope would cross if it ran between two other pegs. */
  int crossedFrom(int rope, Peg a, Peg b) {
    int set = 0;
    for (int i = 0; i < ropes.size(); i++) {
      Rope other = ropes.get(i);
      if (i != rope && Geometry.meet(a, b, other.a(), other.b())) {
        set |= 1 << i;
      }
    }
    return set;
  }

  private int largestUncrossed(int set) {
    if (set != 0 && largestUncrossed[set] == 0) {
      int rest = set & (set - 1);
      int withFirst = 1 + largestUncrossed(rest & ~crossedBy[Integer.numberOfTrailingZeros(set)]);
      largestUncrossed[set] = (byte) Math.max(withFirst, largestUncrossed(rest));
    }
    return largestUncrossed[set];
  }
}
