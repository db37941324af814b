package dev.cartouche.knot.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds shortest solutions by iterative deepening over real moves, pruned by the {@link Tangle}'s
 * vertex cover. It counts work and never reads the clock, so every machine gives the same answer.
 */
public final class Solver {
  /** How many positions to try at one length before moving on to the next. */
  private static final int WORK_LIMIT = 1_000_000;

  /** Enough to clear both of a rope's destinations and then move both of its ends. */
  private static final int MOST_MOVES_A_ROPE = 4;

  private static final Side[] SIDES = Side.values();

  private final Grid grid;
  private final List<Peg> pegs;
  private final List<Move> path = new ArrayList<>();

  /** For each position met, the most moves it has been searched with. */
  private final Map<String, Integer> searched = new HashMap<>();

  private int workLeft;

  private Solver(Grid grid, int workLimit) {
    this.grid = grid;
    this.pegs = grid.pegs();
    this.workLeft = workLimit;
  }

  /** The first move of the position's {@linkplain #solve solution}; empty once the level is won. */
  public static Optional<Move> hint(State state) {
    return solve(state).flatMap(solution -> solution.moves().stream().findFirst());
  }

  /** A shortest solution, or a longer one if the work runs out; empty if it finds none at all. */
  public static Optional<Solution> solve(State state) {
    return solve(state.level().grid(), state.ropes(), WORK_LIMIT);
  }

  static Optional<Solution> solve(Grid grid, List<Rope> ropes) {
    return solve(grid, ropes, WORK_LIMIT);
  }

  static Optional<Solution> solve(Grid grid, List<Rope> ropes, int workLimit) {
    boolean shortest = true;
    int longest = MOST_MOVES_A_ROPE * ropes.size();
    for (int length = new Tangle(ropes).cover(); length <= longest; length++) {
      Solver solver = new Solver(grid, workLimit);
      if (solver.wins(ropes, length)) {
        return Optional.of(new Solution(solver.path, shortest));
      }
      shortest &= solver.workLeft >= 0;
    }
    return Optional.empty();
  }

  /** Whether the ropes can be freed in that many moves; if so, they are added to the path. */
  private boolean wins(List<Rope> ropes, int movesLeft) {
    if (ropes.isEmpty()) {
      return true;
    }
    String key = key(ropes);
    if (--workLeft < 0 || searched.getOrDefault(key, 0) >= movesLeft) {
      return false;
    }
    searched.put(key, movesLeft);
    for (Option option : options(ropes, movesLeft - 1)) {
      Rope rope = ropes.get(option.rope());
      List<Rope> after = new ArrayList<>(ropes);
      after.set(option.rope(), rope.tied(option.side(), option.to()));
      path.add(new Move(new End(rope.id(), option.side()), option.to()));
      if (wins(new Tangle(after).crossedRopes(), movesLeft - 1)) {
        return true;
      }
      path.remove(path.size() - 1);
      if (workLeft < 0) {
        break;
      }
    }
    return false;
  }

  /** The moves that leave a cover no larger than given, the most promising first. */
  private List<Option> options(List<Rope> ropes, int largestCover) {
    Tangle tangle = new Tangle(ropes);
    long taken = 0;
    for (Rope rope : ropes) {
      taken |= grid.bits(rope);
    }
    List<Option> options = new ArrayList<>();
    for (int rope = 0; rope < ropes.size(); rope++) {
      if (tangle.coverAfter(rope, 0) > largestCover) {
        continue;
      }
      for (Side side : SIDES) {
        Peg anchor = ropes.get(rope).peg(side.other());
        for (int peg = 0; peg < pegs.size(); peg++) {
          if ((taken >>> peg & 1) != 0) {
            continue;
          }
          Peg to = pegs.get(peg);
          int crossing = tangle.crossedFrom(rope, anchor, to);
          int cover = tangle.coverAfter(rope, crossing);
          if (cover <= largestCover) {
            int undone = tangle.crossingsUndone(rope, crossing);
            options.add(
                new Option(rope, side, to, cover, undone, Geometry.squaredDistance(anchor, to)));
          }
        }
      }
    }
    Collections.sort(options);
    return options;
  }

  /** One char a rope. Which end is which makes no difference to what can follow. */
  private String key(List<Rope> ropes) {
    char[] key = new char[ropes.size()];
    for (int i = 0; i < key.length; i++) {
      int a = grid.index(ropes.get(i).a());
      int b = grid.index(ropes.get(i).b());
      key[i] = (char) (Math.min(a, b) << 8 | Math.max(a, b));
    }
    return new String(key);
  }

  /** A move and its merits. Ties go to the shorter rope, which is also the clearer hint. */
  private record Option(int rope, Side side, Peg to, int cover, int undone, int squaredLength)
      implements Comparable<Option> {
    @Override
    public int compareTo(Option other) {
      if (cover != other.cover) {
        return Integer.compare(cover, other.cover);
      }
      if (undone != other.undone) {
        return Integer.compare(other.undone, undone);
      }
      return Integer.compare(squaredLength, other.squaredLength);
    }
  }
}
