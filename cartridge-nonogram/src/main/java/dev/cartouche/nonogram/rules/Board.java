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
    return of(width, height, (row, column) -> Cell.ofLetter(text.charAt(row * width + column)));
  }

  static void checkSize(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIZE) {
      throw new IllegalArgumentException("a grid cannot be " + width + "x" + height);
    }
  }

  /** Each cell's {@link Cell#letter}, row by row. */
  public String encode() {
    var text = new StringBuilder(cells.length);
    for (Cell cell : cells) {
      text.append(cell.letter());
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
    Edit edit = edit();
    edit.set(row, column, cell);
    return edit.board();
  }

  public Edit edit() {
    return new Edit();
  }

  /** Changes any number of cells without copying the grid for each. */
  public final class Edit {
    private final Cell[] changed = cells.clone();

    private Edit() {}

    public void set(int row, int column, Cell cell) {
      changed[indexOf(row, column)] = cell;
    }

    public Board board() {
      return new Board(width, changed.clone());
    }
  }

  public int count(Cell cell) {
    int count = 0;
    for (Cell each : cells) {
      count += each == cell ? 1 : 0;
    }
    return count;
  }

  /** How many inks a puzzle needs to have this board. */
  public int inks() {
    int highest = 0;
    for (Cell cell : cells) {
      highest = Math.max(highest, cell.ink());
    }
    return highest + 1;
  }

  public List<Run> runs(Line line) {
    var runs = new ArrayList<Run>();
    int length = length(line);
    int first = indexOf(line.rowAt(0), line.columnAt(0));
    int stride = line.isRow() ? 1 : width;
    Cell last = Cell.EMPTY;
    int start = 0;
    for (int position = 0; position <= length; position++) {
      Cell cell = position < length ? cells[first + position * stride] : Cell.EMPTY;
      if (cell != last) {
        if (last.isFilled()) {
          runs.add(new Run(position - start, last.ink()));
        }
        last = cell;
        start = position;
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
