package dev.cartouche.knot.rules;

import java.util.List;

/** The game's ten levels. */
public final class Levels {
  private static final List<Recipe> RECIPES =
      List.of(
          // grid, ropes, crossings, par, seed, shortest
          new Recipe(new Grid(3, 3), 2, 1, 1, 11, 1),
          new Recipe(new Grid(3, 4), 3, 2, 2, 23, 2),
          new Recipe(new Grid(4, 4), 3, 3, 3, 37, 2),
          new Recipe(new Grid(4, 4), 4, 4, 4, 41, 3),
          new Recipe(new Grid(4, 5), 5, 5, 5, 59, 3),
          new Recipe(new Grid(4, 5), 6, 7, 6, 67, 4),
          new Recipe(new Grid(5, 5), 6, 8, 6, 73, 4),
          new Recipe(new Grid(5, 6), 7, 10, 7, 89, 5),
          new Recipe(new Grid(5, 6), 8, 12, 8, 97, 5),
          new Recipe(new Grid(5, 6), 9, 14, 9, 113, 6));

  /** The number of the last level. */
  public static final int COUNT = RECIPES.size();

  private Levels() {}

  /**
   * Generates a level, which takes a few milliseconds.
   *
   * @param number from 1 to {@link #COUNT}
   */
  public static Level get(int number) {
    if (number < 1 || number > COUNT) {
      throw new IllegalArgumentException("levels run from 1 to " + COUNT + ", not " + number);
    }
    return new Generator(RECIPES.get(number - 1)).generate(number);
  }
}
