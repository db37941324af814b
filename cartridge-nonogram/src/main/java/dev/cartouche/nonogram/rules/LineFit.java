package dev.cartouche.nonogram.rules;

import java.util.stream.IntStream;

/** How one line's clue can lie among the marks on a board. */
final class LineFit {
  private final LineSolver solver = new LineSolver();
  private final long[] marks = new long[LineSolver.WORDS];
  private final int[] runs;
  private final boolean possible;

  private LineFit(int[] runs, Board board, Line line) {
    this.runs = runs;
    for (int position = 0; position < board.length(line); position++) {
      Cell cell = board.at(line, position);
      if (cell != Cell.EMPTY) {
        marks[(cell == Cell.FILLED ? 0 : 2) + position / 64] |= 1L << position;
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
    long[] forced = solver.forced;
    if (possible && Wide.has(forced[0], forced[1], position)) {
      return Cell.FILLED;
    }
    return possible && Wide.has(forced[2], forced[3], position) ? Cell.CROSSED : Cell.EMPTY;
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
        && IntStream.range(0, runs[run])
            .allMatch(i -> Wide.has(marks[0], marks[1], earliestStart(run) + i));
  }
}
