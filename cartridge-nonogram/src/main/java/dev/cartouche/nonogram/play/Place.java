package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Hint;
import dev.cartouche.nonogram.rules.Line;
import java.util.List;

/** Where a cell is, counting from 0 at the top left. */
public record Place(int row, int column) {
  public static Place of(Hint.Mark mark) {
    return new Place(mark.row(), mark.column());
  }

  public Cell on(Board board) {
    return board.at(row, column);
  }

  /** Its row, then its column. */
  public List<Line> lines() {
    return List.of(Line.row(row), Line.column(column));
  }

  /** The nearest place that is on a board. */
  public Place within(Board board) {
    return new Place(
        Math.max(0, Math.min(board.height() - 1, row)),
        Math.max(0, Math.min(board.width() - 1, column)));
  }
}
