package dev.cartouche.sort.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Deals one level, a little at a time, since a browser deals on the game's own thread. A level is
 * the same on every JVM: {@link Random}'s sequence is specified.
 */
public final class Dealer {
  private static final int MOST_SWAPS = 4000;

  /** About 20 ms of searching. */
  private static final int POSITIONS_A_TURN = 20_000;

  /** What setting a search up costs, in positions. */
  private static final int OVERHEAD = 200;

  private static final List<Twist> TWISTS =
      List.of(Twist.NO_UNDO, Twist.COLOR_FIRST, Twist.NO_HINTS);

  private record Solved(Position deal, List<Move> solution) {}

  private final Recipe recipe;
  private final Random random;
  private final char[] balls;
  private @Nullable Solved best;
  private int swaps;
  private int work;

  public Dealer(Recipe recipe) {
    this.recipe = recipe;
    random = new Random(recipe.seed());
    balls = new char[recipe.colors() * recipe.capacity()];
    for (int i = 0; i < balls.length; i++) {
      balls[i] = (char) ('A' + i / recipe.capacity());
    }
  }

  /** Takes every turn that is left. */
  public Level finish() {
    Optional<Level> level = resume();
    while (level.isEmpty()) {
      level = resume();
    }
    return level.get();
  }

  /** Works for a turn, and gives the level if it is then ready, as it does ever after. */
  public synchronized Optional<Level> resume() {
    for (work = 0; work < POSITIONS_A_TURN; ) {
      if (best == null) {
        best = shuffled().orElse(null);
      } else if (swaps < MOST_SWAPS && miss(best) > 0) {
        best = afterSwap(best);
      } else {
        return Optional.of(
            new Level(
                recipe.daily(),
                recipe.number(),
                best.deal(),
                best.solution().size(),
                TWISTS.get(Math.floorMod(recipe.number() - 1, TWISTS.size())),
                Attempt.firstFinished(best.deal(), best.solution()).orElseThrow()));
      }
    }
    return Optional.empty();
  }

  private Optional<Solved> shuffled() {
    for (int i = balls.length - 1; i > 0; i--) {
      swap(i, random.nextInt(i + 1));
    }
    return solved();
  }

  /** Swapping two balls changes par little, so swaps that do no harm lead to the par wanted. */
  private Solved afterSwap(Solved before) {
    swaps++;
    int one = random.nextInt(balls.length);
    int other = random.nextInt(balls.length);
    swap(one, other);
    Optional<Solved> tried = solved();
    if (tried.isPresent() && miss(tried.get()) <= miss(before)) {
      return tried.get();
    }
    swap(one, other);
    return before;
  }

  private int miss(Solved solved) {
    return Math.abs(solved.solution().size() - recipe.par());
  }

  private Optional<Solved> solved() {
    List<String> tubes = new ArrayList<>();
    for (int i = 0; i < balls.length; i += recipe.capacity()) {
      tubes.add(new String(balls, i, recipe.capacity()));
    }
    tubes.addAll(Collections.nCopies(recipe.spares(), ""));
    Position deal = new Position(tubes, recipe.capacity());
    if (IntStream.range(0, deal.size()).anyMatch(deal::finished)) {
      return Optional.empty();
    }
    Solver solver = new Solver(deal);
    Optional<List<Move>> solution = solver.search();
    work += OVERHEAD + solver.work();
    return solution.map(moves -> new Solved(deal, moves));
  }

  private void swap(int one, int other) {
    char held = balls[one];
    balls[one] = balls[other];
    balls[other] = held;
  }
}
