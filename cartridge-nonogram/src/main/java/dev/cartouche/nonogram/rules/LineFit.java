package dev.cartouche.nonogram.rules;

import java.util.List;
import java.util.stream.IntStream;

/** How one line's clue can lie among the marks on a board. */
final class LineFit {
  private final ColorLineSolver solver;
  private final List<Run> runs;
  private final Board board;
  private final Line line;
  private final int[] options;
  private final boolean possible;

  private LineFit(Clues clues, Board board, Line line) {
    this.board = board;
    this.line = line;
    runs = clues.of(line);
    solver = new ColorLineSolver(clues.inks());
    options = new int[board.length(line)];
    for (int position = 0; position < options.length; position++) {
      options[position] = solver.options(board.at(line, position));
    }
    possible = solver.solve(runs, options, options.length);
  }

  static LineFit of(Clues clues, Board board, Line line) {
    return new LineFit(clues, board, line);
  }

  /** Whether any arrangement fits the marks. */
  boolean isPossible() {
    return possible;
  }

  /** What every arrangement puts in the cell; empty if they differ, or if there is none. */
  Cell forced(int position) {
    return possible ? solver.only(options[position]) : Cell.EMPTY;
  }

  /** The one mark that both lines allow where they cross, or else empty. */
  Cell forcedWith(LineFit across) {
    return possible && across.possible
        ? solver.only(options[across.line.index()] & across.options[line.index()])
        : Cell.EMPTY;
  }

  int earliestStart(int run) {
    return solver.earliestStart(run);
  }

  int latestStart(int run) {
    return solver.latestStart(run);
  }

  /** Whether the run has one place left, and is filled in there. */
  boolean isPlaced(int run) {
    if (!possible) {
      return false;
    }
    int start = earliestStart(run);
    return start == latestStart(run)
        && IntStream.range(start, start + runs.get(run).length())
            .allMatch(position -> board.at(line, position).isFilled());
  }
}
