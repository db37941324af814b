package dev.cartouche.sort.rules;

import java.util.Arrays;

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

  /** Levels count from 1. */
  public static Recipe recipe(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("Levels count from 1, not " + number);
    }
    int colors = stage(number) + 2;
    return new Recipe(
        false,
        number,
        number * 0x9e3779b97f4a7c15L,
        colors,
        colors == 2 ? 1 : 2,
        Position.USUAL,
        targetPar(number));
  }

  /** Deals a level from 1 up. It takes up to a second or so: call it off the game thread. */
  public static Level make(int number) {
    return new Dealer(recipe(number)).finish();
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
}
