package dev.cartouche.nonogram.rules;

import java.util.Arrays;
import java.util.List;

/** A black-and-white grid, which keeps each line as bits for {@link LineSolver}. */
final class PlainGrid extends Grid {
  private final LineSolver solver;
  private final int words;
  private final int[][] runs;
  private final long[] marks;

  /** The facts that hold, in the order they were found. */
  private final int[] trail;

  private int known;

  PlainGrid(Clues clues) {
    super(clues);
    solver = LineSolver.upTo(Math.max(width, height));
    words = solver.words;
    runs = new int[height + width][];
    for (int line = 0; line < runs.length; line++) {
      List<Run> clue = line < height ? clues.rows().get(line) : clues.columns().get(line - height);
      runs[line] = new int[clue.size()];
      Arrays.setAll(runs[line], run -> clue.get(run).length());
    }
    marks = new long[2 * words * runs.length];
    trail = new int[width * height];
  }

  @Override
  int steps() {
    return known;
  }

  @Override
  boolean isComplete() {
    return known == trail.length;
  }

  @Override
  Cell at(int row, int column) {
    int word = 2 * words * row + column / 64;
    if ((marks[word] & (1L << column)) != 0) {
      return Cell.FILLED;
    }
    return (marks[word + words] & (1L << column)) != 0 ? Cell.CROSSED : Cell.EMPTY;
  }

  @Override
  boolean isUndecided(int fact) {
    return isOpen(fact >> 1);
  }

  @Override
  void narrow(int fact, boolean holds) {
    mark((fact >> 1) / width, (fact >> 1) % width, (holds ? fact : ~fact) & 1);
  }

  @Override
  boolean solve(int line) {
    work += runs[line].length;
    if (!solver.solve(runs[line], line < height ? width : height, marks, 2 * words * line)) {
      return false;
    }
    markForced(line, 0);
    markForced(line, 1);
    return true;
  }

  @Override
  void undoTo(int steps) {
    while (known > steps) {
      int fact = trail[--known];
      flip((fact >> 1) / width, (fact >> 1) % width, fact & 1);
    }
  }

  private void markForced(int line, int crossed) {
    for (int word = 0; word < words; word++) {
      long marked = marks[words * (2 * line + crossed) + word];
      for (long fresh = solver.forced[words * crossed + word] & ~marked;
          fresh != 0;
          fresh &= fresh - 1) {
        int position = 64 * word + Long.numberOfTrailingZeros(fresh);
        if (line < height) {
          mark(line, position, crossed);
          enqueue(height + position);
        } else {
          mark(position, line - height, crossed);
          enqueue(position);
        }
      }
    }
  }

  private void mark(int row, int column, int crossed) {
    flip(row, column, crossed);
    trail[known++] = 2 * (row * width + column) + crossed;
  }

  private void flip(int row, int column, int crossed) {
    marks[words * (2 * row + crossed) + (column >> 6)] ^= 1L << column;
    marks[words * (2 * (height + column) + crossed) + (row >> 6)] ^= 1L << row;
  }
}
