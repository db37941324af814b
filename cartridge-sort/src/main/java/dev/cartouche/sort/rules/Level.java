package dev.cartouche.sort.rules;

/**
 * A deal and its challenges.
 *
 * @param par the length of a shortest solution
 * @param firstColor the colour that one shortest solution finishes first
 */
public record Level(int number, Position deal, int par, Twist twist, char firstColor) {
  /** The most moves that earn the second star. */
  public int moveLimit() {
    return par + 2 + par / 10;
  }
}
