package dev.cartouche.nonogram.pictures;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Verdict;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A shipped puzzle. If it is played in black and white, only its victory model has its colours. */
public final class Picture {
  private static final char BLANK = '.';

  private final String name;
  private final List<String> rows;
  private final boolean inColor;
  private final Map<Character, Integer> palette;

  /** Made when first wanted, since the first screen shows only one. */
  private @Nullable Puzzle puzzle;

  /** Each row has a character a cell: a dot, or a letter of the palette. */
  Picture(String name, List<String> rows, Map<Character, Integer> palette, boolean inColor) {
    this.inColor = inColor;
    this.name = name;
    this.rows = List.copyOf(rows);
    this.palette = palette;
  }

  public String name() {
    return name;
  }

  public Puzzle puzzle() {
    if (puzzle == null) {
      List<Integer> colors = inColor ? colors() : List.of();
      Board solution = solution(colors);
      // The build proves this verdict for every picture, so a start does not have to.
      puzzle =
          new Puzzle(
              name, Clues.of(solution, colors), Verdict.LINE_SOLVABLE, Optional.of(solution));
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

  /** In the order in which they first appear. */
  private List<Integer> colors() {
    Set<Integer> colors = new LinkedHashSet<>();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        colors.add(rgb(row, column));
      }
    }
    colors.remove(0);
    return List.copyOf(colors);
  }

  private Board solution(List<Integer> colors) {
    int width = rows.get(0).length();
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() != width) {
        throw new IllegalStateException(name + ": row " + (row + 1) + " is not " + width + " wide");
      }
    }
    return Board.of(
        width,
        rows.size(),
        (row, column) ->
            rows.get(row).charAt(column) == BLANK
                ? Cell.CROSSED
                : Cell.filled(inColor ? colors.indexOf(rgb(row, column)) : 0));
  }
}
