package dev.cartouche.nonogram.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable grid of marks. */
public final class Board {
  /** The most cells in a line. */
  public static final int MAX_SIZE = 200;

  /** Says what belongs in each cell of a new board. */
  @FunctionalInterface
  public interface Painter {
    Cell at(int row, int column);
  }

  private final int width;
  private final Cell[] cells;

  private Board(int width, Cell[] cells) {
    this.width = width;
    this.cells = cells;
  }

  public static Board empty(int width, int height) {
    return of(width, height, (row, column) -> Cell.EMPTY);
  }

  public static Board of(int width, int height, Painter painter) {
    checkSize(width, height);
    Cell[] cells = new Cell[width * height];
    Arrays.setAll(cells, i -> painter.at(i / width, i % width));
    return new Board(width, cells);
  }

  /**
   * Reads what {@link #encode} wrote.
   *
   * @throws IllegalArgumentException if the text is not a board of that size
   */
  public static Board decode(int width, int height, String text) {
    if (text.length() != width * height) {
      throw new IllegalArgumentException(
          text.length() + " cells for a " + width + "x" + height + " board");
    }
    return of(
        width,
        height,
        (row, column) ->
            switch (text.charAt(row * width + column)) {
              case '.' -> Cell.EMPTY;
              case '#' -> Cell.FILLED;
              case 'x' -> Cell.CROSSED;
              default -> throw new IllegalArgumentException("a cell must be one of . # x");
            });
  }

  static void checkSize(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIZE) {
      throw new IllegalArgumentException("a grid cannot be " + width + "x" + height);
    }
  }

  /** One character a cell, row by row: {@code .} empty, {@code #} filled, {@code x} crossed. */
  public String encode() {
    var text = new StringBuilder(cells.length);
    for (Cell cell : cells) {
      text.append(
          switch (cell) {
            case EMPTY -> '.';
            case FILLED -> '#';
            case CROSSED -> 'x';
          });
    }
    return text.toString();
  }

  public int width() {
    return width;
  }

  public int height() {
    return cells.length / width;
  }

  public Cell at(int row, int column) {
    return cells[indexOf(row, column)];
  }

  public Cell at(Line line, int position) {
    return at(line.rowAt(position), line.columnAt(position));
  }

  public int length(Line line) {
    return line.isRow() ? width : height();
  }

  public Board with(int row, int column, Cell cell) {
    Cell[] changed = cells.clone();
    changed[indexOf(row, column)] = cell;
    return new Board(width, changed);
  }

  public int count(Cell cell) {
    return (int) Arrays.stream(cells).filter(each -> each == cell).count();
  }

  /** The lengths of the line's runs of filled cells. */
  public List<Integer> runs(Line line) {
    var runs = new ArrayList<Integer>();
    int length = length(line);
    int run = 0;
    for (int position = 0; position <= length; position++) {
      if (position < length && at(line, position) == Cell.FILLED) {
        run++;
      } else if (run > 0) {
        runs.add(run);
        run = 0;
      }
    }
    return runs;
  }

  private int indexOf(int row, int column) {
    return row * width + Objects.checkIndex(column, width);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board board
        && width == board.width
        && Arrays.equals(cells, board.cells);
  }

  @Override
  public int hashCode() {
    return 31 * width + encode().hashCode();
  }

  @Override
  public String toString() {
    return width + "x" + height() + " " + encode();
  }
}
