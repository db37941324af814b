package dev.cartouche.nonogram.rules;

import java.util.Optional;

/** Judges clues. It is bounded by work done, so every machine gives the same verdict. */
public final class Solver {
  /** Some seconds of one core. */
  private static final long WORK = 160_000_000;

  private Solver() {}

  /** Takes milliseconds for most puzzles and seconds for the hardest: run it in the background. */
  public static Puzzle solve(String name, Clues clues) {
    return solve(name, clues, WORK);
  }

  static Puzzle solve(String name, Clues clues, long work) {
    Grid grid = Grid.of(clues);
    if (plainContradiction(clues).isPresent() || !grid.propagate()) {
      return new Puzzle(name, clues, Verdict.NONE, Optional.empty());
    }
    if (grid.isComplete()) {
      return new Puzzle(name, clues, Verdict.LINE_SOLVABLE, Optional.of(grid.board()));
    }
    Search.Result result = Search.run(clues, grid.board(), 2, work);
    return new Puzzle(name, clues, verdictOf(result), result.solutions().stream().findFirst());
  }

  /** Whether neither counting nor line logic finds a contradiction. Always quick. */
  public static boolean isPlausible(Clues clues) {
    return plainContradiction(clues).isEmpty() && Grid.of(clues).propagate();
  }

  /** A contradiction that counting alone shows, in words. */
  public static Optional<String> plainContradiction(Clues clues) {
    for (Line line : clues.lines()) {
      if (clues.span(line) > clues.length(line)) {
        return Optional.of(
            line.spoken() + " needs " + clues.span(line) + " cells but has " + clues.length(line));
      }
    }
    for (int ink = 0; ink < clues.inks(); ink++) {
      if (clues.filledByRows(ink) != clues.filledByColumns(ink)) {
        return Optional.of(
            (clues.inColor() ? "in colour " + (ink + 1) + ", " : "")
                + "the rows add up to "
                + clues.filledByRows(ink)
                + " but the columns to "
                + clues.filledByColumns(ink));
      }
    }
    return Optional.empty();
  }

  private static Verdict verdictOf(Search.Result result) {
    if (result.solutions().size() > 1) {
      return Verdict.MULTIPLE;
    }
    if (!result.exhausted()) {
      return Verdict.UNDETERMINED;
    }
    return result.solutions().isEmpty() ? Verdict.NONE : Verdict.UNIQUE_NEEDS_LOOKAHEAD;
  }
}
