package dev.cartouche.knot.rules;

/**
 * A position, and how the player came to it.
 *
 * @param unaided whether no hint has been shown since the level's start
 */
public record Attempt(State state, boolean unaided) {
  /** A level from its start. */
  public static Attempt at(Level level) {
    return new Attempt(level.start(), true);
  }

  /** The number of its level. */
  public int level() {
    return state.level().number();
  }

  /** Whether starting the level afresh would give just the same. */
  public boolean untouched() {
    return unaided && state.moves() == 0;
  }

  /** Whether it was won in the fewest moves, with no hint. */
  public boolean perfect() {
    return unaided && state.won() && state.moves() <= state.level().fewestMoves();
  }
}
