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
 * @param paper what lies behind the cells; clear if they stand alone
 */
record Artwork(Board board, IntBinaryOperator rgb, Color paper) {
  /** A generated puzzle fades from top to bottom between one of these pairs. */
  private static final int[][] FADES = {
    {0xff8a3d, 0xe0326b}, {0x9a5cf0, 0x3a49c9}, {0x3cbf6a, 0x11798c}, {0xf25fa8, 0x7d3fd0}
  };

  private static final int INK = 0x1c2c5a;
  private static final Color PAPER = Color.rgb(0xfdfbf5);
  private static final Color PAPER_FOR_PALE_INK = Color.rgb(0xb9c6d8);

  private static final int THUMBNAIL_PIXELS = 200;

  static Artwork of(Picture picture) {
    return new Artwork(picture.puzzle().solution().orElseThrow(), picture::rgb, Color.CLEAR);
  }

  /** A solved grid. Other people's puzzles are drawn for paper, and many read only against it. */
  static Artwork of(Slot slot, Clues clues, Board solved) {
    boolean generated = slot.kind() == Slot.Kind.ENDLESS || slot.kind() == Slot.Kind.DAILY;
    if (generated && clues.filledByRows(0) > 0) {
      int[] fade = FADES[(int) (clues.filledByRows(0) % FADES.length)];
      return inked(
          clues,
          solved,
          (row, column) ->
              Color.rgb(fade[0]).mix(Color.rgb(fade[1]), row / (double) solved.height()).argb()
                  & 0xffffff,
          Color.CLEAR);
    }
    boolean paleInk =
        clues.colors().stream().anyMatch(rgb -> Swatches.luminance(Color.rgb(rgb)) > 0.85);
    return slot.picture()
        .filter(picture -> picture.puzzle().clues().equals(clues))
        .map(Artwork::of)
        .orElseGet(
            () -> inked(clues, solved, (row, column) -> INK, paleInk ? PAPER_FOR_PALE_INK : PAPER));
  }

  /** A grid in its inks, or in the colours given if it is black and white. */
  static Artwork inked(Clues clues, Board board, IntBinaryOperator otherwise, Color paper) {
    return new Artwork(
        board,
        clues.inColor()
            ? (row, column) -> clues.colors().get(board.at(row, column).ink())
            : otherwise,
        paper);
  }

  boolean onPaper() {
    return paper.alpha() > 0;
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

  /** A small flat picture of it. */
  Image thumbnail() {
    int side = Math.max(2, THUMBNAIL_PIXELS / Math.max(board.width(), board.height()));
    int seam = side < 6 ? 0 : 1 + side / 24;
    int width = board.width() * side;
    int[] pixels = new int[width * board.height() * side];
    for (int row = 0; row < board.height(); row++) {
      for (int column = 0; column < board.width(); column++) {
        Color face = has(row, column) ? color(row, column) : paper;
        Color edge =
            has(row, column) ? face.mix(Color.BLACK, 0.13) : paper.alpha(paper.alpha() < 1 ? 0 : 1);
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
}
