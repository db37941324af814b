package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Cell;

/** What a tap does to a cell. */
public enum Tool {
  FILL,
  CROSS,
  PENCIL;

  /** What a cell becomes. Fill paints over another ink, and the pencil spares every firm mark. */
  public Cell after(Cell cell, int ink) {
    if (this == PENCIL) {
      return cell == Cell.EMPTY ? Cell.PENCILLED : cell == Cell.PENCILLED ? Cell.EMPTY : cell;
    }
    if (cell == Cell.CROSSED) {
      return Cell.EMPTY;
    }
    return this == FILL && cell.ink() != ink ? Cell.filled(ink) : Cell.CROSSED;
  }

  public Tool other() {
    return this == FILL ? CROSS : FILL;
  }
}
