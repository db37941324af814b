package dev.cartouche.sort.rules;

import java.util.List;
import java.util.Optional;

/** What a hint has to say about a level that is not yet won. */
public sealed interface Advice {
  /** The first move of a shortest solution from here, and how many times in a row it is made. */
  record Play(Move move, int balls) implements Advice {}

  /** There is no solution from here; there was one after so many moves. */
  record GoBack(int movesKept) implements Advice {}

  /** Runs the solver, so call it off the game thread. */
  static Advice on(Attempt attempt) {
    Optional<List<Move>> solution = Solver.solve(attempt.position());
    if (solution.isPresent()) {
      List<Move> moves = solution.get();
      int balls = 1;
      while (balls < moves.size() && moves.get(balls).equals(moves.get(0))) {
        balls++;
      }
      return new Play(moves.get(0), balls);
    }
    // No position after a lost one can be won, so the last good one can be found by halving.
    int good = 0;
    int lost = attempt.moves().size();
    while (lost - good > 1) {
      int middle = (good + lost) >>> 1;
      if (Solver.solve(attempt.backTo(middle).position()).isPresent()) {
        good = middle;
      } else {
        lost = middle;
      }
    }
    return new GoBack(good);
  }
}
