package dev.cartouche.nonogram.rules;

/** What the player has marked in a cell. A cross says "not part of the picture". */
public enum Cell {
  EMPTY,
  FILLED,
  CROSSED
}
