package dev.cartouche.nonogram.rules;

import java.util.stream.IntStream;

/** How one line's clue can lie among the marks on a board. */
final class LineFit {
  private final LineSolver solver;
  private final long[] marks;
  private final int[] runs;
  private final boolean possible;

  private LineFit(int[] runs, Board board, Line line) {
    this.runs = runs;
    solver = LineSolver.upTo(board.length(line));
    marks = new long[2 * solver.words];
    for (int position = 0; position < board.length(line); position++) {
      Cell cell = board.at(line, position);
      if (cell != Cell.EMPTY) {
        marks[(cell == Cell.FILLED ? 0 : solver.words) + position / 64] |= 1L << position;
      }
    }
    possible = solver.solve(runs, board.length(line), marks, 0);
  }

  static LineFit of(Clues clues, Board board, Line line) {
    return new LineFit(clues.of(line).stream().mapToInt(Integer::intValue).toArray(), board, line);
  }

  /** Whether any arrangement fits the marks. */
  boolean isPossible() {
    return possible;
  }

  /** What every arrangement puts in the cell; empty if they differ, or if there is none. */
  Cell forced(int position) {
    if (possible && has(solver.forced, position)) {
      return Cell.FILLED;
    }
    return possible && has(solver.forced, 64 * solver.words + position) ? Cell.CROSSED : Cell.EMPTY;
  }

  int earliestStart(int run) {
    return solver.earliestStart(run);
  }

  int latestStart(int run) {
    return solver.latestStart(run);
  }

  /** Whether the run has one place left, and is filled in there. */
  boolean isPlaced(int run) {
    return possible
        && earliestStart(run) == latestStart(run)
        && IntStream.range(0, runs[run]).allMatch(i -> has(marks, earliestStart(run) + i));
  }

  private static boolean has(long[] bits, int bit) {
    return (bits[bit / 64] & (1L << bit)) != 0;
  }
}
