package dev.cartouche.nonogram.rules;

import java.util.Locale;

/**
 * How hard an endless puzzle is for its size. The measure is the number of <i>sweeps</i> that line
 * logic needs, each over all the rows and then all the columns.
 */
public enum Difficulty {
  EASY,
  MEDIUM,
  HARD;

  static Difficulty of(int sweeps, int width, int height) {
    int side = (width + height) / 2;
    return sweeps <= 1 + side / 7 ? EASY : sweeps <= 2 + side / 6 ? MEDIUM : HARD;
  }

  /** Its name in saves and regions. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
