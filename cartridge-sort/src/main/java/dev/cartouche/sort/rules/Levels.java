package dev.cartouche.sort.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Makes the levels. Each is the same on every JVM: {@link Random}'s sequence is specified. */
public final class Levels {
  public static final int MOST_COLORS = 12;
  public static final int MOST_TUBES = 14;

  /** For 2 colours, 3 colours and so on: the first level that has so many, and its par. */
  private static final int[] FIRST_LEVELS = {1, 3, 6, 10, 15, 20, 26, 33, 41, 49, 57};

  private static final int[] FIRST_PARS = {5, 8, 11, 15, 19, 23, 27, 31, 35, 38, 42};

  /**
   * Par climbs towards this for ever, and is halfway there so many levels after the last colour.
   */
  private static final int UTMOST_PAR = 56;

  private static final long HALFWAY = 120;
  private static final int MOST_SWAPS = 4000;
  private static final List<Twist> TWISTS =
      List.of(Twist.NO_UNDO, Twist.COLOR_FIRST, Twist.NO_HINTS);

  private record Solved(Position deal, List<Move> solution) {}

  private Levels() {}

  /** Deals a level from 1 up. It takes up to a second or so: call it off the game thread. */
  public static Level make(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("Levels count from 1, not " + number);
    }
    Random random = new Random(number * 0x9e3779b97f4a7c15L);
    int colors = stage(number) + 2;
    int target = targetPar(number);
    char[] balls = new char[colors * Position.CAPACITY];
    for (int i = 0; i < balls.length; i++) {
      balls[i] = (char) ('A' + i / Position.CAPACITY);
    }
    Optional<Solved> shuffled = Optional.empty();
    while (shuffled.isEmpty()) {
      for (int i = balls.length - 1; i > 0; i--) {
        swap(balls, i, random.nextInt(i + 1));
      }
      shuffled = solved(balls);
    }
    // Swapping two balls changes par little, so swaps that do no harm lead to the par wanted.
    Solved best = shuffled.get();
    for (int swaps = 0; swaps < MOST_SWAPS && miss(best, target) > 0; swaps++) {
      int one = random.nextInt(balls.length);
      int other = random.nextInt(balls.length);
      swap(balls, one, other);
      Optional<Solved> tried = solved(balls);
      if (tried.isPresent() && miss(tried.get(), target) <= miss(best, target)) {
        best = tried.get();
      } else {
        swap(balls, one, other);
      }
    }
    return new Level(
        number,
        best.deal(),
        best.solution().size(),
        TWISTS.get((number - 1) % TWISTS.size()),
        Attempt.firstFinished(best.deal(), best.solution()).orElseThrow());
  }

  private static int stage(int number) {
    return (int) Arrays.stream(FIRST_LEVELS).filter(first -> first <= number).count() - 1;
  }

  private static int targetPar(int number) {
    int stage = stage(number);
    long into = (long) number - FIRST_LEVELS[stage];
    int par = FIRST_PARS[stage];
    if (stage == FIRST_LEVELS.length - 1) {
      return par + (int) ((UTMOST_PAR - par) * into / (into + HALFWAY));
    }
    return par
        + (int)
            ((FIRST_PARS[stage + 1] - par)
                * into
                / (FIRST_LEVELS[stage + 1] - FIRST_LEVELS[stage]));
  }

  private static int miss(Solved solved, int target) {
    return Math.abs(solved.solution().size() - target);
  }

  private static Optional<Solved> solved(char[] balls) {
    List<String> tubes = new ArrayList<>();
    for (int i = 0; i < balls.length; i += Position.CAPACITY) {
      tubes.add(new String(balls, i, Position.CAPACITY));
    }
    tubes.addAll(Collections.nCopies(tubes.size() == 2 ? 1 : 2, ""));
    Position deal = new Position(tubes);
    return IntStream.range(0, deal.size()).anyMatch(deal::finished)
        ? Optional.empty()
        : Solver.solve(deal).map(solution -> new Solved(deal, solution));
  }

  private static void swap(char[] balls, int one, int other) {
    char held = balls[one];
    balls[one] = balls[other];
    balls[other] = held;
  }
}
