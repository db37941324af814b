package dev.cartouche.nonogram.rules;

import java.util.List;

/**
 * Cells of one line to change, and why.
 *
 * @param mistake whether it is about one cell that holds a wrong mark, rather than empty cells
 * @param marks every cell that the reason proves, as it should be
 * @param reason one sentence, which counts lines from 1
 */
public record Hint(boolean mistake, Line line, List<Mark> marks, String reason) {
  /** What belongs in one cell. */
  public record Mark(int row, int column, Cell cell) {
    static Mark at(Line line, int position, Cell cell) {
      return new Mark(line.rowAt(position), line.columnAt(position), cell);
    }
  }

  public Hint {
    marks = List.copyOf(marks);
  }

  /** Makes a sentence of a reason that is worded for one cell, however many it proves. */
  static Hint of(boolean mistake, Line line, List<Mark> marks, String reason) {
    String text =
        marks.size() == 1
            ? reason
            : reason
                .replace("this cell is", "these cells are")
                .replace("this cell stays", "these cells stay")
                .replace("this cell", "these cells");
    return new Hint(
        mistake, line, marks, Character.toUpperCase(text.charAt(0)) + text.substring(1) + ".");
  }
}
