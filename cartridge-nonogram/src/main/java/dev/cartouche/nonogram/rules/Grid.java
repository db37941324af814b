package dev.cartouche.nonogram.rules;

/**
 * The solver's working copy of a puzzle: marks that spread by line logic and can be taken back.
 *
 * <p>Cells are numbered row by row, and lines rows first. A cell's <i>values</i> are the inks and
 * then the cross. A <i>fact</i> says that a cell has a value: it is {@code cell * values + value}.
 */
abstract sealed class Grid permits PlainGrid, ColorGrid {
  /** What solving a line costs beside the work on its runs. */
  private static final int LINE_WORK = 4;

  final int width;
  final int height;
  final int values;

  /** Effort so far, in units that depend on the puzzle alone. */
  long work;

  private final int[] queue;
  private final boolean[] queued;
  private int head;
  private int waiting;
  private int brokenLine;

  Grid(Clues clues) {
    width = clues.width();
    height = clues.height();
    values = clues.inks() + 1;
    queue = new int[Integer.highestOneBit(width + height) * 2];
    queued = new boolean[width + height];
    for (int line = 0; line < queued.length; line++) {
      enqueue(line);
    }
  }

  static Grid of(Clues clues) {
    return clues.inColor() ? new ColorGrid(clues) : new PlainGrid(clues);
  }

  static Grid of(Clues clues, Board start) {
    Grid grid = of(clues);
    for (int cell = 0; cell < grid.cells(); cell++) {
      Cell mark = start.at(cell / grid.width, cell % grid.width);
      if (mark != Cell.EMPTY) {
        grid.narrow(cell * grid.values + (mark.isFilled() ? mark.ink() : grid.values - 1), true);
      }
    }
    return grid;
  }

  /** How many steps have been taken. Pass it to {@link #undoTo} to come back here. */
  abstract int steps();

  abstract void undoTo(int steps);

  abstract boolean isComplete();

  /** Empty while the cell has several values left. */
  abstract Cell at(int row, int column);

  /** Whether the fact is neither known nor ruled out. */
  abstract boolean isUndecided(int fact);

  /** Records that an undecided fact holds, or that it does not. */
  abstract void narrow(int fact, boolean holds);

  /** Records what a line forces and enqueues the lines that this changes; false if nothing fits. */
  abstract boolean solve(int line);

  final int cells() {
    return width * height;
  }

  final boolean isOpen(int cell) {
    return at(cell / width, cell % width) == Cell.EMPTY;
  }

  /** The line that could not be completed when propagation last failed. */
  final Line brokenLine() {
    return brokenLine < height ? Line.row(brokenLine) : Line.column(brokenLine - height);
  }

  final Board board() {
    return Board.of(width, height, this::at);
  }

  /** Decides a fact, and all that follows by line logic; false on a contradiction. */
  final boolean assume(int fact, boolean holds) {
    narrow(fact, holds);
    int cell = fact / values;
    enqueue(cell / width);
    enqueue(height + cell % width);
    return propagate();
  }

  /** Applies line logic until it gives nothing more; false on a contradiction. */
  final boolean propagate() {
    while (waiting > 0) {
      int line = dequeue();
      work += LINE_WORK;
      if (!solve(line)) {
        brokenLine = line;
        while (waiting > 0) {
          dequeue();
        }
        return false;
      }
    }
    return true;
  }

  /**
   * In place of {@link #propagate}, for a new grid of clues that have a solution: solves all rows,
   * then all columns, over and over. Returns how many times that gave something.
   */
  final int sweep() {
    int sweeps = -1;
    for (int before = -1; steps() > before; sweeps++) {
      before = steps();
      for (int line = 0; line < queued.length; line++) {
        if (queued[line]) {
          queued[line] = false;
          solve(line);
        }
      }
    }
    return sweeps;
  }

  final void enqueue(int line) {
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
