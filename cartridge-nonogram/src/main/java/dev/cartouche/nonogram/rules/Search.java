package dev.cartouche.nonogram.rules;

import dev.cartouche.nonogram.rules.SatSolver.Answer;
import java.util.ArrayList;
import java.util.List;

/** Looks for solutions beyond line logic, within a bound on work: by probing, then by learning. */
final class Search {
  /**
   * @param exhausted whether these are all the solutions there are
   */
  record Result(List<Board> solutions, boolean exhausted) {}

  /** Probing settles most drawn pictures at once and little else, so it gets a small share. */
  private static final int PROBING_SHARE = 10;

  private Search() {}

  /** Finds up to {@code wanted} solutions that keep the board's marks. */
  static Result run(Clues clues, Board start, int wanted, long work) {
    Grid grid = Grid.of(clues, start);
    if (!grid.propagate() || !probe(grid, work / PROBING_SHARE)) {
      return new Result(List.of(), true);
    }
    if (grid.isComplete()) {
      return new Result(List.of(grid.board()), true);
    }
    Board known = grid.board();
    if (!Formula.fits(clues, known)) {
      return new Result(List.of(), false);
    }
    var formula = new Formula(clues, known);
    var solutions = new ArrayList<Board>();
    while (solutions.size() < wanted) {
      Answer answer = formula.solve(work - grid.work);
      if (answer != Answer.SATISFIED) {
        return new Result(solutions, answer == Answer.IMPOSSIBLE);
      }
      solutions.add(formula.takeSolution());
    }
    return new Result(solutions, false);
  }

  /**
   * Tries each value of each open cell and rules out any that fails, until a whole round proves
   * nothing. False if a cell has none left.
   */
  private static boolean probe(Grid grid, long work) {
    int facts = grid.values * grid.cells();
    int quiet = 0;
    for (int fact = 0; quiet < facts && grid.work < work; fact = fact + 1 == facts ? 0 : fact + 1) {
      quiet++;
      if (grid.isUndecided(fact)) {
        int before = grid.steps();
        boolean possible = grid.assume(fact, true);
        grid.undoTo(before);
        if (!possible) {
          quiet = 0;
          if (!grid.assume(fact, false)) {
            return false;
          }
        }
      }
    }
    return true;
  }
}
