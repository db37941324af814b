package dev.cartouche.nonogram.play;

import dev.cartouche.nonogram.rules.Cell;

/** What a tap does to a cell. */
public enum Tool {
  FILL,
  CROSS;

  /** What a cell becomes. */
  public Cell after(Cell cell) {
    return switch (cell) {
      case EMPTY -> this == FILL ? Cell.FILLED : Cell.CROSSED;
      case FILLED -> Cell.CROSSED;
      case CROSSED -> Cell.EMPTY;
    };
  }

  public Tool other() {
    return this == FILL ? CROSS : FILL;
  }
}
