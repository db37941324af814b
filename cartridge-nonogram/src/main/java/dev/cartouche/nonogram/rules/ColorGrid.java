package dev.cartouche.nonogram.rules;

import java.util.Arrays;
import java.util.List;

/** A grid in colour, which keeps the values that each cell may still have as a set of bits. */
final class ColorGrid extends Grid {
  private final ColorLineSolver solver;
  private final List<List<Run>> runs;
  private final int[] options;
  private final int[] lineOptions;

  /** Pairs: a cell, and the options it had before. */
  private final IntList trail = new IntList();

  private int settled;

  ColorGrid(Clues clues) {
    super(clues);
    solver = new ColorLineSolver(clues.inks());
    runs = clues.lines().stream().map(clues::of).toList();
    options = new int[width * height];
    lineOptions = new int[Math.max(width, height)];
    Arrays.fill(options, solver.options(Cell.EMPTY));
  }

  @Override
  int steps() {
    return trail.size;
  }

  @Override
  void undoTo(int steps) {
    while (trail.size > steps) {
      int before = trail.items[--trail.size];
      int cell = trail.items[--trail.size];
      settled -= Integer.bitCount(options[cell]) == 1 ? 1 : 0;
      options[cell] = before;
    }
  }

  @Override
  boolean isComplete() {
    return settled == options.length;
  }

  @Override
  Cell at(int row, int column) {
    return solver.only(options[row * width + column]);
  }

  @Override
  boolean isUndecided(int fact) {
    int left = options[fact / values];
    return Integer.bitCount(left) > 1 && (left & (1 << (fact % values))) != 0;
  }

  @Override
  void narrow(int fact, boolean holds) {
    int value = 1 << (fact % values);
    set(fact / values, holds ? value : options[fact / values] & ~value);
  }

  @Override
  boolean solve(int line) {
    boolean isRow = line < height;
    int length = isRow ? width : height;
    int first = isRow ? line * width : line - height;
    int stride = isRow ? 1 : width;
    for (int position = 0; position < length; position++) {
      lineOptions[position] = options[first + position * stride];
    }
    boolean possible = solver.solve(runs.get(line), lineOptions, length);
    work += (length + solver.states()) / 4;
    for (int position = 0; possible && position < length; position++) {
      if (lineOptions[position] != options[first + position * stride]) {
        set(first + position * stride, lineOptions[position]);
        enqueue(isRow ? height + position : position);
      }
    }
    return possible;
  }

  private void set(int cell, int fewer) {
    trail.add(cell);
    trail.add(options[cell]);
    options[cell] = fewer;
    settled += Integer.bitCount(fewer) == 1 ? 1 : 0;
  }
}
