package dev.cartouche.sort.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Finds a shortest solution by A* over positions whose tubes are sorted, so that their order does
 * not count. The bound gives each colour the tube that saves it most moves; one move changes it by
 * at most one, so a position's estimate never falls and a stack for each estimate is the queue.
 */
public final class Solver {
  /** The search would outgrow a game's memory. */
  public static final class TooLargeException extends RuntimeException {
    TooLargeException(int nodes) {
      super("its shortest solution was not proven within " + nodes + " positions");
    }
  }

  /** With the rest of each node, and a copy while the arrays grow, this stays under 350 MB. */
  private static final int MOST_TUBES_KEPT = 1 << 26;

  private static final int MOST_NODES = 1 << 22;
  private static final int MOST_ESTIMATES = 256;

  private final Position start;
  private final Packed packed;
  private final String letters;
  private final int limit;
  private final Nodes nodes;
  private final char[] tubes;
  private final char[] child;
  private final int[] savings = new int[16];
  private final int[] tubesByTop = new int[16];
  private final int[] nextOfTop;
  private final int[][] stacks = new int[MOST_ESTIMATES][];
  private final int[] heights = new int[MOST_ESTIMATES];

  Solver(Position start) {
    this.start = start;
    packed = Packed.forCapacity(start.capacity());
    letters =
        String.join("", start.tubes())
            .chars()
            .distinct()
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    nodes = new Nodes(start.size());
    tubes = new char[start.size()];
    child = new char[start.size()];
    nextOfTop = new int[start.size()];
    // Short of a power of two by more than one expansion adds, so the arrays never double past it.
    limit = Math.min(MOST_NODES, Integer.highestOneBit(MOST_TUBES_KEPT / start.size())) - 1024;
  }

  /**
   * A shortest solution, or none if there is none.
   *
   * @throws TooLargeException only for deals with more spare tubes than any level has
   */
  public static Optional<List<Move>> solve(Position position) {
    return new Solver(position).search();
  }

  /** How many positions the search reached. */
  int work() {
    return nodes.count();
  }

  Optional<List<Move>> search() {
    char[] first = sorted(start);
    int hash = 0;
    for (char tube : first) {
      hash += Packed.hash(tube);
    }
    push(bound(first), nodes.reach(first, hash, -1, 0));
    for (int estimate = 0; estimate < MOST_ESTIMATES; estimate++) {
      while (heights[estimate] > 0) {
        int node = stacks[estimate][--heights[estimate]];
        nodes.read(node, tubes);
        int bound = bound(tubes);
        if (bound == 0) {
          return Optional.of(movesTo(node));
        }
        // Otherwise a shorter way here was found later, and has been followed already.
        if (nodes.depth(node) + bound == estimate) {
          expand(node);
        }
      }
    }
    return Optional.empty();
  }

  private void expand(int node) {
    if (nodes.count() > limit) {
      throw new TooLargeException(limit);
    }
    Arrays.fill(tubesByTop, -1);
    int homed = 0;
    for (int i = 0; i < tubes.length; i++) {
      int tube = tubes[i];
      if (!packed.full(tube) && (tube != 0 || firstOfItsKind(i))) {
        nextOfTop[i] = tubesByTop[packed.top(tube)];
        tubesByTop[packed.top(tube)] = i;
      }
      homed |= packed.pure(tube) ? 1 << packed.top(tube) : 0;
    }
    for (int from = 0; from < tubes.length; from++) {
      int color = packed.top(tubes[from]);
      if (color == 0 || !firstOfItsKind(from)) {
        continue;
      }
      // A tube of one colour has room for the rest of it, so a second is never of use.
      if (tubesByTop[0] >= 0 && (homed & 1 << color) == 0) {
        follow(node, from, tubesByTop[0]);
      }
      for (int to = tubesByTop[color]; to >= 0; to = nextOfTop[to]) {
        if (to != from) {
          follow(node, from, to);
        }
      }
    }
  }

  /** Of tubes that are alike, only the first need be tried. */
  private boolean firstOfItsKind(int index) {
    return index == 0 || tubes[index] != tubes[index - 1];
  }

  private void follow(int node, int from, int to) {
    int source = packed.pop(tubes[from]);
    int target = packed.push(tubes[to], packed.top(tubes[from]));
    int hash =
        nodes.hash(node)
            - Packed.hash(tubes[from])
            - Packed.hash(tubes[to])
            + Packed.hash(source)
            + Packed.hash(target);
    System.arraycopy(tubes, 0, child, 0, tubes.length);
    child[from] = (char) source;
    child[to] = (char) target;
    for (int i = 1; i < child.length; i++) {
      char tube = child[i];
      int place = i;
      for (; place > 0 && child[place - 1] > tube; place--) {
        child[place] = child[place - 1];
      }
      child[place] = tube;
    }
    int depth = nodes.depth(node) + 1;
    int reached = nodes.reach(child, hash, node, depth);
    if (reached >= 0) {
      push(depth + bound(child), reached);
    }
  }

  private int bound(char[] position) {
    Arrays.fill(savings, 0);
    int bound = start.capacity() * letters.length();
    for (char tube : position) {
      int worth = packed.worth(tube);
      int gain = Math.max(0, (worth >> 4) - savings[worth & 15]);
      savings[worth & 15] += gain;
      bound -= gain;
    }
    return bound;
  }

  private void push(int estimate, int node) {
    if (heights[estimate] == 0 && stacks[estimate] == null) {
      stacks[estimate] = new int[64];
    } else if (heights[estimate] == stacks[estimate].length) {
      stacks[estimate] = Arrays.copyOf(stacks[estimate], 2 * heights[estimate]);
    }
    stacks[estimate][heights[estimate]++] = node;
  }

  /** Retraces the nodes on the real tubes, whose order they have forgotten. */
  private List<Move> movesTo(int goal) {
    Deque<Integer> path = new ArrayDeque<>();
    for (int node = goal; nodes.parent(node) >= 0; node = nodes.parent(node)) {
      path.push(node);
    }
    List<Move> moves = new ArrayList<>();
    char[] real = packed.of(start, letters);
    for (int node : path) {
      nodes.read(node, tubes);
      moves.add(step(real));
    }
    return List.copyOf(moves);
  }

  /** Makes the move that turns these tubes into the current ones, in some order. */
  private Move step(char[] real) {
    for (int from = 0; from < real.length; from++) {
      int color = packed.top(real[from]);
      for (int to = 0; to < real.length && color != 0; to++) {
        if (to != from
            && !packed.full(real[to])
            && (real[to] == 0 || packed.top(real[to]) == color)) {
          char[] after = real.clone();
          after[from] = (char) packed.pop(real[from]);
          after[to] = (char) packed.push(real[to], color);
          char[] sorted = after.clone();
          Arrays.sort(sorted);
          if (Arrays.equals(sorted, tubes)) {
            System.arraycopy(after, 0, real, 0, real.length);
            return new Move(from, to);
          }
        }
      }
    }
    throw new IllegalStateException("Two positions of a solution are not a move apart");
  }

  private char[] sorted(Position position) {
    char[] sorted = packed.of(position, letters);
    Arrays.sort(sorted);
    return sorted;
  }
}
