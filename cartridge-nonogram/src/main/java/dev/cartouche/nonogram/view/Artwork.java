package dev.cartouche.nonogram.view;

import dev.cartouche.nonogram.pictures.Picture;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.nonogram.save.Slot;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/**
 * A grid's filled cells with their colours.
 *
 * @param rgb the colour of the filled cell in a row and a column
 */
record Artwork(Board board, IntBinaryOperator rgb) {
  /** Puzzles with no colours of their own fade through these, from corner to corner. */
  private static final int[] SUNSET = {0xffc23d, 0xff7a59, 0xf0508f, 0x8f5be8, 0x2f7ff0};

  private static final int THUMBNAIL_PIXELS = 200;

  static Artwork of(Picture picture) {
    return new Artwork(picture.puzzle().solution().orElseThrow(), picture::rgb);
  }

  /** A solved grid, in its own or its picture's colours if it has any. */
  static Artwork of(Slot slot, Clues clues, Board solved) {
    return slot.picture()
        .filter(picture -> picture.puzzle().clues().equals(clues))
        .map(Artwork::of)
        .orElseGet(() -> inked(clues, solved, (row, column) -> sunset(solved, row, column)));
  }

  /** A grid in its inks, or in the colours given if it is black and white. */
  static Artwork inked(Clues clues, Board board, IntBinaryOperator otherwise) {
    return new Artwork(
        board,
        clues.inColor()
            ? (row, column) -> clues.colors().get(board.at(row, column).ink())
            : otherwise);
  }

  /** False beyond the grid. */
  boolean has(int row, int column) {
    return row >= 0
        && column >= 0
        && row < board.height()
        && column < board.width()
        && board.at(row, column).isFilled();
  }

  Color color(int row, int column) {
    return Color.rgb(rgb.applyAsInt(row, column));
  }

  /** Its colour with a faint chequer, which keeps the voxels readable on a broad face. */
  Color checkered(int row, int column) {
    return color(row, column).mix(Color.BLACK, (row + column) % 2 * 0.035);
  }

  /** A small flat picture of it, in which cells that are not filled have the colour given. */
  Image thumbnail(Color blank) {
    int side = Math.max(2, THUMBNAIL_PIXELS / Math.max(board.width(), board.height()));
    int seam = side < 6 ? 0 : 1 + side / 24;
    int width = board.width() * side;
    int[] pixels = new int[width * board.height() * side];
    for (int row = 0; row < board.height(); row++) {
      for (int column = 0; column < board.width(); column++) {
        Color face = has(row, column) ? color(row, column) : blank;
        Color edge = has(row, column) ? face.mix(Color.BLACK, 0.13) : blank.alpha(0);
        for (int y = 0; y < side; y++) {
          int start = (row * side + y) * width + column * side;
          Arrays.fill(pixels, start, start + side, edge.argb());
          if (y < side - seam) {
            Arrays.fill(pixels, start, start + side - seam, face.argb());
          }
        }
      }
    }
    return Image.of(width, board.height() * side, pixels);
  }

  private static int sunset(Board board, int row, int column) {
    double share = ((row + 0.5) / board.height() + (column + 0.5) / board.width()) / 2;
    double at = share * (SUNSET.length - 1);
    int stop = (int) at;
    return Color.rgb(SUNSET[stop]).mix(Color.rgb(SUNSET[stop + 1]), at - stop).argb() & 0xffffff;
  }
}
