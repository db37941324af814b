package dev.cartouche.sort.rules;

import java.time.LocalDate;

/**
 * A deal and its challenges.
 *
 * @param number for a daily, its day, counted from 1970-01-01
 * @param par the length of a shortest solution
 * @param firstColor the colour that one shortest solution finishes first
 */
public record Level(
    boolean daily, int number, Position deal, int par, Twist twist, char firstColor) {
  /** The date of a daily. */
  public LocalDate day() {
    return LocalDate.ofEpochDay(number);
  }

  /** The most moves that earn the second star. */
  public int moveLimit() {
    return par + 2 + par / 10;
  }
}
