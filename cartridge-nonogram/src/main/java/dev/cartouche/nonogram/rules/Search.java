package dev.cartouche.nonogram.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Looks for solutions where line logic has stalled, within a bound on work. */
final class Search {
  /**
   * @param exhausted whether these are all the solutions there are
   */
  record Result(List<Board> solutions, boolean exhausted) {}

  private record Branch(int known, int untried) {}

  private static final int DEAD_END = -1;
  private static final int NO_CHOICE = -2;

  /** Plain guessing gets this fraction of the work: it settles loose puzzles far sooner. */
  private static final int GUESSING_SHARE = 50;

  private final Grid grid;
  private final int wanted;
  private final List<Board> solutions = new ArrayList<>();
  private final long[] impliedInProbe;
  private final int[] agreed;
  private long probes;
  private long limit;

  private Search(Grid grid, int wanted) {
    this.grid = grid;
    this.wanted = wanted;
    impliedInProbe = new long[2 * grid.cells()];
    agreed = new int[grid.cells()];
  }

  /** Finds up to {@code wanted} solutions that extend the grid's marks. */
  static Result run(Grid grid, int wanted, long work) {
    if (!grid.propagate()) {
      return new Result(List.of(), true);
    }
    var search = new Search(grid, wanted);
    boolean exhausted = search.explore(false, work / GUESSING_SHARE) || search.explore(true, work);
    return new Result(List.copyOf(search.solutions), exhausted);
  }

  /** Depth first; true if every branch was seen. */
  private boolean explore(boolean probing, long work) {
    limit = grid.work() + work;
    int root = grid.known();
    Deque<Branch> branches = new ArrayDeque<>();
    boolean alive = true;
    while (solutions.size() < wanted && grid.work() < limit) {
      if (!alive) {
        Branch branch = branches.poll();
        if (branch == null) {
          return true;
        }
        grid.undoTo(branch.known());
        alive = grid.assume(branch.untried());
      } else if (grid.isComplete()) {
        Board solution = grid.board();
        if (!solutions.contains(solution)) {
          solutions.add(solution);
        }
        alive = false;
      } else {
        int fact = probing ? probeAll() : firstOpen(branches);
        if (fact >= 0) {
          branches.push(new Branch(grid.known(), fact ^ 1));
          alive = grid.assume(fact);
        } else {
          alive = fact != DEAD_END;
        }
      }
    }
    grid.undoTo(root);
    return false;
  }

  private int firstOpen(Deque<Branch> branches) {
    int from = branches.isEmpty() ? 0 : branches.element().untried() / 2;
    int cell = from;
    while (!grid.isOpen(cell)) {
      cell++;
    }
    grid.charge(1 + (cell - from) / 8);
    return 2 * cell;
  }

  /**
   * Tries each open cell both ways, keeping what is proved, until a whole round proves nothing.
   * Returns the fact to branch on: the cell whose two ways settle the most.
   */
  private int probeAll() {
    int best = NO_CHOICE;
    long bestScore = 0;
    int quiet = 0;
    for (int cell = 0;
        quiet < grid.cells() && grid.work() < limit;
        cell = (cell + 1) % grid.cells()) {
      quiet++;
      if (!grid.isOpen(cell)) {
        continue;
      }
      int before = grid.known();
      long score = probe(cell);
      if (score == DEAD_END) {
        return DEAD_END;
      }
      if (grid.known() > before) {
        quiet = 0;
        best = NO_CHOICE;
        bestScore = 0;
      } else if (score > bestScore) {
        best = 2 * cell;
        bestScore = score;
      }
    }
    grid.charge(grid.cells() / 4);
    return best;
  }

  /** Marks what holds whichever way the cell goes, and scores it as a place to branch. */
  private long probe(int cell) {
    int before = grid.known();
    int filled = 2 * cell;
    probes++;
    boolean canFill = grid.assume(filled);
    long afterFill = grid.known() - before;
    for (int n = before; n < grid.known(); n++) {
      impliedInProbe[grid.fact(n)] = probes;
    }
    grid.undoTo(before);
    boolean canCross = grid.assume(filled ^ 1);
    if (!canFill) {
      return canCross ? 0 : DEAD_END;
    }
    long afterCross = grid.known() - before;
    int count = 0;
    for (int n = before; n < grid.known(); n++) {
      if (impliedInProbe[grid.fact(n)] == probes) {
        agreed[count++] = grid.fact(n);
      }
    }
    grid.undoTo(before);
    if (!canCross) {
      return grid.assume(filled) ? 0 : DEAD_END;
    }
    for (int n = 0; n < count; n++) {
      if (grid.isOpen(agreed[n] / 2) && !grid.assume(agreed[n])) {
        return DEAD_END;
      }
    }
    return afterFill * afterCross;
  }
}
