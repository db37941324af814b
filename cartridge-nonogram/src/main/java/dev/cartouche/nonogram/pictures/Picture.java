package dev.cartouche.nonogram.pictures;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A shipped puzzle, with the colours of its victory model. */
public final class Picture {
  private static final char BLANK = '.';

  private final Puzzle puzzle;
  private final int[][] colors;

  /** Each row has a character a cell: a dot, or a letter of the palette. */
  Picture(String name, List<String> rows, Map<Character, Integer> palette) {
    int width = rows.get(0).length();
    colors = new int[rows.size()][width];
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() != width) {
        throw new IllegalArgumentException(
            name + ": row " + (row + 1) + " is not " + width + " wide");
      }
      for (int column = 0; column < width; column++) {
        char letter = rows.get(row).charAt(column);
        Integer rgb = letter == BLANK ? Integer.valueOf(0) : palette.get(letter);
        if (rgb == null) {
          throw new IllegalArgumentException(name + ": the palette has no " + letter);
        }
        colors[row][column] = rgb;
      }
    }
    Board solution =
        Board.of(
            width,
            rows.size(),
            (row, column) -> rows.get(row).charAt(column) == BLANK ? Cell.CROSSED : Cell.FILLED);
    // The build proves this verdict for every picture, so a start does not have to.
    puzzle = new Puzzle(name, Clues.of(solution), Verdict.LINE_SOLVABLE, Optional.of(solution));
  }

  public String name() {
    return puzzle.name();
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  /** The colour of a filled cell, as 0xRRGGBB; 0 for any other. */
  public int rgb(int row, int column) {
    return colors[row][column];
  }
}
