package dev.cartouche.knot.rules;

/**
 * A rope that a move left uncrossed.
 *
 * @param rope as it lay when it left
 * @param chainPosition its turn to leave, counted from 1
 */
public record Freed(Rope rope, int chainPosition) {
  /** What this rope adds to the score. */
  public int points() {
    return 100 * chainPosition;
  }
}
