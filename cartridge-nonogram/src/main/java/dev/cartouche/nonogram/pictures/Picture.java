package dev.cartouche.nonogram.pictures;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A shipped puzzle, with the colours of its victory model. */
public final class Picture {
  private static final char BLANK = '.';

  private final String name;
  private final List<String> rows;
  private final Map<Character, Integer> palette;

  /** Made when first wanted, since the first screen shows only one. */
  private @Nullable Puzzle puzzle;

  /** Each row has a character a cell: a dot, or a letter of the palette. */
  Picture(String name, List<String> rows, Map<Character, Integer> palette) {
    this.name = name;
    this.rows = List.copyOf(rows);
    this.palette = palette;
  }

  public String name() {
    return name;
  }

  public Puzzle puzzle() {
    if (puzzle == null) {
      Board solution = solution();
      // The build proves this verdict for every picture, so a start does not have to.
      puzzle = new Puzzle(name, Clues.of(solution), Verdict.LINE_SOLVABLE, Optional.of(solution));
    }
    return puzzle;
  }

  /** The colour of a filled cell, as 0xRRGGBB; 0 for any other. */
  public int rgb(int row, int column) {
    char letter = rows.get(row).charAt(column);
    Integer rgb = letter == BLANK ? Integer.valueOf(0) : palette.get(letter);
    if (rgb == null) {
      throw new IllegalStateException(name + ": the palette has no " + letter);
    }
    return rgb;
  }

  private Board solution() {
    int width = rows.get(0).length();
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() != width) {
        throw new IllegalStateException(name + ": row " + (row + 1) + " is not " + width + " wide");
      }
    }
    return Board.of(
        width,
        rows.size(),
        (row, column) -> rows.get(row).charAt(column) == BLANK ? Cell.CROSSED : Cell.FILLED);
  }
}
