package dev.cartouche.nonogram.rules;

import java.util.List;

/**
 * The solver's working copy of a puzzle: marks that spread by line logic and can be taken back.
 *
 * <p>Cells are numbered row by row, and lines rows first. A <i>fact</i> is twice a cell's number,
 * plus one if it is crossed rather than filled; so {@code fact ^ 1} is its opposite.
 */
final class Grid {
  /** What solving a line costs beside one unit for each of its runs. */
  private static final int LINE_WORK = 4;

  private final LineSolver solver;
  private final int words;
  private final int width;
  private final int height;
  private final int[][] runs;
  private final long[] marks;
  private final int[] trail;
  private final int[] queue;
  private final boolean[] queued;
  private int known;
  private int head;
  private int waiting;
  private int brokenLine;
  private long work;

  Grid(Clues clues) {
    width = clues.width();
    height = clues.height();
    solver = LineSolver.upTo(Math.max(width, height));
    words = solver.words;
    List<Line> lines = clues.lines();
    runs = new int[lines.size()][];
    marks = new long[2 * words * lines.size()];
    trail = new int[width * height];
    queue = new int[Integer.highestOneBit(lines.size()) * 2];
    queued = new boolean[lines.size()];
    for (int line = 0; line < runs.length; line++) {
      runs[line] = clues.of(lines.get(line)).stream().mapToInt(Integer::intValue).toArray();
      enqueue(line);
    }
  }

  Grid(Clues clues, Board start) {
    this(clues);
    for (int cell = 0; cell < trail.length; cell++) {
      Cell mark = start.at(cell / width, cell % width);
      if (mark != Cell.EMPTY) {
        mark(cell / width, cell % width, mark == Cell.FILLED ? 0 : 1);
      }
    }
  }

  int cells() {
    return trail.length;
  }

  /** How many cells are marked. Pass it to {@link #undoTo} to come back here. */
  int known() {
    return known;
  }

  boolean isComplete() {
    return known == trail.length;
  }

  boolean isOpen(int cell) {
    return at(cell / width, cell % width) == Cell.EMPTY;
  }

  /** Effort so far, in units that depend on the puzzle alone. */
  long work() {
    return work;
  }

  /** The line that could not be completed when propagation last failed. */
  Line brokenLine() {
    return brokenLine < height ? Line.row(brokenLine) : Line.column(brokenLine - height);
  }

  Board board() {
    return Board.of(width, height, this::at);
  }

  Cell at(int row, int column) {
    int word = 2 * words * row + column / 64;
    if ((marks[word] & (1L << column)) != 0) {
      return Cell.FILLED;
    }
    return (marks[word + words] & (1L << column)) != 0 ? Cell.CROSSED : Cell.EMPTY;
  }

  /** Marks an open cell and all that follows by line logic; false on a contradiction. */
  boolean assume(int fact) {
    int row = (fact >> 1) / width;
    int column = (fact >> 1) % width;
    mark(row, column, fact & 1);
    enqueue(row);
    enqueue(height + column);
    return propagate();
  }

  /** Applies line logic until it gives nothing more; false on a contradiction. */
  boolean propagate() {
    while (waiting > 0) {
      int line = dequeue();
      work += LINE_WORK + runs[line].length;
      if (!solver.solve(runs[line], line < height ? width : height, marks, 2 * words * line)) {
        brokenLine = line;
        while (waiting > 0) {
          dequeue();
        }
        return false;
      }
      markForced(line, 0);
      markForced(line, 1);
    }
    return true;
  }

  void undoTo(int count) {
    while (known > count) {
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

  private void enqueue(int line) {
    if (!queued[line]) {
      queued[line] = true;
      queue[(head + waiting++) & (queue.length - 1)] = line;
    }
  }

  private int dequeue() {
    int line = queue[head];
    head = (head + 1) & (queue.length - 1);
    waiting--;
    queued[line] = false;
    return line;
  }
}
