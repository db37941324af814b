package dev.cartouche.nonogram.rules;

import java.util.Arrays;
import java.util.List;

/**
 * What the player has marked in a cell. A cross says "not part of the picture". A filled cell has
 * an <i>ink</i>: the number of its colour, from 0. Black and white uses only the first.
 */
public enum Cell {
  EMPTY('.'),
  CROSSED('x'),
  /** A note to oneself, which the rules take for an empty cell. */
  PENCILLED('?'),
  FILLED('#'),
  FILLED_2('B'),
  FILLED_3('C'),
  FILLED_4('D'),
  FILLED_5('E'),
  FILLED_6('F'),
  FILLED_7('G'),
  FILLED_8('H'),
  FILLED_9('I'),
  FILLED_10('J'),
  FILLED_11('K'),
  FILLED_12('L'),
  FILLED_13('M'),
  FILLED_14('N'),
  FILLED_15('O'),
  FILLED_16('P');

  public static final int MOST_INKS = 16;

  private static final Cell[] INKS =
      Arrays.stream(values()).filter(Cell::isFilled).toArray(Cell[]::new);
  private static final List<Cell> ALL = List.of(values());

  private final char letter;
  private final int ink;

  Cell(char letter) {
    this.letter = letter;
    ink = letter == '#' ? 0 : Character.isUpperCase(letter) ? letter - 'A' : -1;
  }

  public static Cell filled(int ink) {
    return INKS[ink];
  }

  /**
   * The cell that has this {@link #letter}.
   *
   * @throws IllegalArgumentException if none has
   */
  public static Cell ofLetter(char letter) {
    for (Cell cell : ALL) {
      if (cell.letter == letter) {
        return cell;
      }
    }
    throw new IllegalArgumentException("no cell is written as " + letter);
  }

  /** How a save writes it. */
  public char letter() {
    return letter;
  }

  public boolean isFilled() {
    return ink >= 0;
  }

  /** Neither filled nor crossed. */
  public boolean isOpen() {
    return this == EMPTY || this == PENCILLED;
  }

  /** Negative unless it is filled. */
  public int ink() {
    return ink;
  }
}
