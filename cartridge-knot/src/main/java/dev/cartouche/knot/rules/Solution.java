package dev.cartouche.knot.rules;

import java.util.List;

/**
 * Moves that win.
 *
 * @param shortest whether the solver ruled out every shorter way before it reached its work limit
 */
public record Solution(List<Move> moves, boolean shortest) {
  public Solution {
    moves = List.copyOf(moves);
  }
}
