package dev.cartouche.render.canvas;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.DrawBudget;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Works out how much of each pixel a path covers, a row of tiles at a time. A fill adds up signed
 * areas, so a reversed inner contour makes a hole. A stroke goes by the distance to its nearest
 * segment, which rounds its ends and corners. Only tiles that the path crosses cost any time.
 */
final class PathRasterizer {
  static final int TILE = 32;

  /** About how many pixels take as long as a triangle does. */
  private static final double PIXELS_A_TRIANGLE = 16;

  /** Takes the parts of a box that a path covers. */
  interface TileSink {
    /** The coverage is a tile's rows from 0 to 255, good until the next call, or null for full. */
    void accept(int x, int y, int width, int height, byte @Nullable [] coverage);
  }

  private final byte[] coverage = new byte[TILE * TILE];

  /** For each row, a fill's winding at the left of the next tile. */
  private final float[] windings = new float[TILE];

  private final BitSet crossed = new BitSet();

  /** Column after column: a stroke's coverage, or how a fill's differs from the pixel before. */
  private float[] cells = {};

  private int width;

  /** In triangles, for a {@link DrawBudget}. */
  static double cost(Polyline lines, double stroke, Area box) {
    double pixels = 0;
    for (int at = 0; at < lines.length; at += 4) {
      double across = Math.abs(lines.segments[at + 2] - lines.segments[at]);
      double down = Math.abs(lines.segments[at + 3] - lines.segments[at + 1]);
      pixels += Math.min((double) box.size(), (across + down + stroke + 2) * (stroke + 2));
    }
    return pixels / PIXELS_A_TRIANGLE;
  }

  /** Covers a box with a line of this width, or with 0 a fill. Tiles count from its corner. */
  void rasterize(Polyline lines, double stroke, Area box, TileSink sink) {
    width = box.width();
    if (cells.length < width * TILE) {
      cells = new float[width * TILE];
    }
    float[] ends = lines.segments;
    double reach = stroke == 0 ? 0 : stroke / 2 + 0.5;
    for (int top = 0; top < box.height(); top += TILE) {
      int rows = Math.min(TILE, box.height() - top);
      for (int at = 0; at < lines.length; at += 4) {
        double fromY = (double) ends[at + 1] - box.bottom() - top;
        double toY = (double) ends[at + 3] - box.bottom() - top;
        double fromX = (double) ends[at] - box.left();
        double toX = (double) ends[at + 2] - box.left();
        int last = Math.min(rows - 1, (int) Math.floor(Math.max(fromY, toY) + reach));
        for (int row = Math.max(0, (int) (Math.min(fromY, toY) - reach)); row <= last; row++) {
          if (stroke == 0) {
            fillRow(row, fromX, fromY - row, toX, toY - row);
          } else {
            strokeRow(row, fromX, fromY - row - 0.5, toX, toY - row - 0.5, stroke);
          }
        }
      }
      emit(top, rows, stroke == 0, sink);
    }
  }

  /** Adds the area to the right of a segment, whose y counts from the row's top. */
  private void fillRow(int row, double fromX, double fromY, double toX, double toY) {
    double enters = unit(fromY);
    double leaves = unit(toY);
    if (enters == leaves) {
      return;
    }
    double slope = (toX - fromX) / (toY - fromY);
    double left = fromX + slope * ((toX > fromX ? enters : leaves) - fromY);
    double span = Math.abs(slope * (leaves - enters)) + 1e-5;
    int first = Math.max(0, (int) left);
    int last = Math.min(width - 1, Math.max(0, (int) (left + span + 1)));
    double before = 0;
    for (int column = first; column <= last; column++) {
      double area = (ramp(column + 1 - left) - ramp(column + 1 - left - span)) / span;
      cells[column * TILE + row] += (float) ((area - before) * (leaves - enters));
      before = area;
    }
    mark(first, last);
  }

  /** Raises the coverage near a segment, whose y counts from the row's middle. */
  private void strokeRow(
      int row, double fromX, double fromY, double toX, double toY, double stroke) {
    double reach = stroke / 2 + 0.5;
    double dx = toX - fromX;
    double dy = toY - fromY;
    double enters = dy == 0 ? fromX : fromX + dx * unit((-reach - fromY) / dy);
    double leaves = dy == 0 ? toX : fromX + dx * unit((reach - fromY) / dy);
    int first = Math.max(0, (int) (Math.min(enters, leaves) - reach));
    int last = Math.min(width - 1, (int) (Math.max(enters, leaves) + reach));
    double inverse = 1 / (dx * dx + dy * dy + 1e-12);
    for (int column = first; column <= last; column++) {
      double x = column + 0.5 - fromX;
      double along = unit((x * dx - fromY * dy) * inverse);
      double offX = x - along * dx;
      double offY = fromY + along * dy;
      double covered = reach - Math.sqrt(offX * offX + offY * offY);
      if (covered > cells[column * TILE + row]) {
        cells[column * TILE + row] = (float) (covered < stroke ? covered : stroke);
      }
    }
    mark(first, last);
  }

  private void mark(int first, int last) {
    if (first <= last) {
      crossed.set(first / TILE, last / TILE + 1);
    }
  }

  /** Hands over a row of tiles, and leaves the cells empty. */
  private void emit(int top, int rows, boolean filling, TileSink sink) {
    Arrays.fill(windings, 0);
    for (int left = 0; left < width; ) {
      // Up to the next crossed tile, each row is the same all along.
      int next = crossed.nextSetBit(left / TILE);
      int end = next < 0 ? width : next * TILE;
      int columns = Math.min(TILE, width - left);
      int level = resolve(left, columns, rows, filling);
      if (level >= 0 && end > left) {
        columns = end - left;
      }
      if (level != 0) {
        sink.accept(left, top, columns, rows, level == 255 ? null : coverage);
      }
      left += columns;
    }
    crossed.clear();
  }

  /** Turns a tile's cells into coverage. Returns 0 or 255 if all of it is that, or else -1. */
  private int resolve(int left, int columns, int rows, boolean filling) {
    int any = 0;
    int all = 255;
    for (int row = 0; row < rows; row++) {
      float value = windings[row];
      for (int column = 0; column < columns; column++) {
        int at = (left + column) * TILE + row;
        value = filling ? value + cells[at] : cells[at];
        cells[at] = 0;
        int level =
            value >= 1 || value <= -1 ? 255 : (int) ((value < 0 ? -value : value) * 255 + 0.5f);
        coverage[row * TILE + column] = (byte) level;
        any |= level;
        all &= level;
      }
      windings[row] = value;
    }
    return any == 0 ? 0 : all == 255 ? 255 : -1;
  }

  private static double unit(double value) {
    return value < 0 ? 0 : value > 1 ? 1 : value;
  }

  /** The integral of {@link #unit} up to a value. */
  private static double ramp(double value) {
    return value < 0 ? 0 : value > 1 ? value - 0.5 : value * value / 2;
  }
}
