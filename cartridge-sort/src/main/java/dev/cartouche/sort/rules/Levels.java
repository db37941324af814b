package dev.cartouche.sort.rules;

import java.util.Arrays;
import java.util.Optional;

/** The levels, and how they grow. */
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

  private Levels() {}

  /** Deals a level from 1 up. It takes up to a second or so: call it off the game thread. */
  public static Level make(int number) {
    Dealer dealer = new Dealer(number);
    Optional<Level> level = dealer.resume();
    while (level.isEmpty()) {
      level = dealer.resume();
    }
    return level.get();
  }

  static int colors(int number) {
    return stage(number) + 2;
  }

  private static int stage(int number) {
    return (int) Arrays.stream(FIRST_LEVELS).filter(first -> first <= number).count() - 1;
  }

  static int targetPar(int number) {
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
}
