package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;

/** A picture at one pixel a cell. Each pixel is an opaque ARGB colour, or else clear. */
final class Bitmap {
  static final int CLEAR = 0;
  static final int BLACK = 0xFF000000;

  final int width;
  final int height;
  private final int[] pixels;

  /** A clear picture, unless it is too large for a grid. */
  Bitmap(String file, long width, long height) throws PuzzleFileException {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Board.MAX_SIZE) {
      throw new PuzzleFileException(
          file,
          "the picture is "
              + width
              + "x"
              + height
              + ", but each pixel is a cell, and a side must be from 1 to "
              + Board.MAX_SIZE);
    }
    this.width = (int) width;
    this.height = (int) height;
    pixels = new int[this.width * this.height];
  }

  int at(int row, int column) {
    return pixels[row * width + column];
  }

  void set(int row, int column, int argb) {
    pixels[row * width + column] = argb;
  }

  /**
   * Clear pixels are empty cells. So is the lightest colour, if it is light and not the only ink.
   */
  Draft draft(String file) throws PuzzleFileException {
    Set<Integer> inks = new LinkedHashSet<>();
    for (int pixel : pixels) {
      inks.add(pixel);
    }
    boolean partlyClear = inks.remove(CLEAR);
    if (!partlyClear || inks.size() > 1) {
      inks.stream()
          .max(Comparator.comparingInt(Bitmap::lightness).thenComparingInt(ink -> ink))
          .filter(ink -> lightness(ink) >= 128 || (inks.size() == 2 && !partlyClear))
          .ifPresent(inks::remove);
    }
    if (inks.size() > 1) {
      throw new PuzzleFileException(file, Source.IN_COLOR);
    }
    Board picture =
        Board.of(
            width,
            height,
            (row, column) -> inks.contains(at(row, column)) ? Cell.FILLED : Cell.CROSSED);
    return new Draft("", Clues.of(picture));
  }

  private static int lightness(int argb) {
    return (3 * ((argb >> 16) & 0xFF) + 6 * ((argb >> 8) & 0xFF) + (argb & 0xFF)) / 10;
  }
}
