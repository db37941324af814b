package dev.cartouche.knot.rules;

import java.util.List;

/**
 * A puzzle as it starts.
 *
 * @param number counted from 1
 * @param ropes with ids 0, 1, 2 and so on
 * @param par the most moves that still earn three stars
 * @param fewestMoves the length of a shortest solution
 */
public record Level(int number, Grid grid, List<Rope> ropes, int par, int fewestMoves) {
  /** The solver keeps a table with an entry for every subset of the ropes. */
  private static final int MOST_ROPES = 12;

  private static final int TWO_STAR_ALLOWANCE = 3;

  public Level {
    ropes = List.copyOf(ropes);
    if (ropes.isEmpty() || ropes.size() > MOST_ROPES) {
      throw new IllegalArgumentException(
          "a level has 1 to " + MOST_ROPES + " ropes, not " + ropes.size());
    }
    for (int i = 0; i < ropes.size(); i++) {
      if (ropes.get(i).id() != i) {
        throw new IllegalArgumentException("rope " + i + " has the id " + ropes.get(i).id());
      }
    }
    grid.checkFits(ropes);
    if (2 * ropes.size() == grid.columns() * grid.rows()) {
      throw new IllegalArgumentException("the level has no empty peg to move to");
    }
  }

  /** The position before the first move. */
  public State start() {
    return new State(this, ropes, 0, 0);
  }

  /** The stars, 1 to 3, for a win in that many moves. */
  public int stars(int moves) {
    if (moves <= par) {
      return 3;
    }
    return moves <= par + TWO_STAR_ALLOWANCE ? 2 : 1;
  }
}
