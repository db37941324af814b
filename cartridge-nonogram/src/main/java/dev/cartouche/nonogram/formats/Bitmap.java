package dev.cartouche.nonogram.formats;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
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
   * Clear pixels are empty cells. If there are none, the lightest colour is the paper, provided
   * that it is light or one of just two. White beside one ink on a clear background is paper too.
   */
  Draft draft(String file) throws PuzzleFileException {
    Set<Integer> found = new LinkedHashSet<>();
    for (int pixel : pixels) {
      found.add(pixel);
    }
    boolean partlyClear = found.remove(CLEAR);
    boolean two = found.size() == 2;
    found.stream()
        .max(Comparator.comparingInt(Bitmap::lightness).thenComparingInt(ink -> ink))
        .filter(ink -> partlyClear ? two && lightness(ink) >= 240 : two || lightness(ink) >= 128)
        .ifPresent(found::remove);
    if (found.size() > Cell.MOST_INKS) {
      throw new PuzzleFileException(file, Inks.TOO_MANY);
    }
    List<Integer> inks = List.copyOf(found);
    Board picture =
        Board.of(
            width,
            height,
            (row, column) -> {
              int ink = inks.indexOf(at(row, column));
              return ink < 0 ? Cell.CROSSED : Cell.filled(ink);
            });
    List<Integer> colors = inks.stream().map(argb -> argb & 0xFFFFFF).toList();
    return new Draft("", Clues.of(picture, colors.size() > 1 ? colors : List.of()));
  }

  private static int lightness(int argb) {
    return (3 * ((argb >> 16) & 0xFF) + 6 * ((argb >> 8) & 0xFF) + (argb & 0xFF)) / 10;
  }
}
