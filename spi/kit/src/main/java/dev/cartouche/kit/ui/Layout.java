package dev.cartouche.kit.ui;

import dev.cartouche.spi.Rect;
import java.util.ArrayList;
import java.util.List;

/** Ways to cut a rectangle up. Lengths are in dp. */
public final class Layout {
  /** The least width and height of anything that is pressed. */
  public static final double TOUCH = 48;

  private Layout() {}

  /** Whether an area is over a quarter wider than it is tall, so that things fit beside a board. */
  public static boolean isWide(Rect area) {
    return area.width() > 1.25 * area.height();
  }

  /** The strip of this height along the top. */
  public static Rect top(Rect area, double height) {
    return Rect.of(area.x(), area.y(), area.width(), height);
  }

  /** The strip of this height along the bottom. */
  public static Rect bottom(Rect area, double height) {
    return Rect.of(area.x(), area.bottom() - height, area.width(), height);
  }

  /** The strip of this width down the left. */
  public static Rect left(Rect area, double width) {
    return Rect.of(area.x(), area.y(), width, area.height());
  }

  /** The strip of this width down the right. */
  public static Rect right(Rect area, double width) {
    return Rect.of(area.right() - width, area.y(), width, area.height());
  }

  /** What is left when each side is moved inwards by so much. */
  public static Rect trim(Rect area, double left, double top, double right, double bottom) {
    return Rect.of(
        area.x() + left, area.y() + top, area.width() - left - right, area.height() - top - bottom);
  }

  /** A rectangle of this size in the middle, or as much of it as fits. */
  public static Rect centered(Rect area, double width, double height) {
    return Rect.around(
        area.centerX(),
        area.centerY(),
        Math.min(width, area.width()),
        Math.min(height, area.height()));
  }

  /** Equal cells, from left to right. */
  public static List<Rect> row(Rect area, int count, double gap) {
    return grid(area, count, 1, gap);
  }

  /** Equal cells, from top to bottom. */
  public static List<Rect> column(Rect area, int count, double gap) {
    return grid(area, 1, count, gap);
  }

  /** Equal cells, in reading order. */
  public static List<Rect> grid(Rect area, int columns, int rows, double gap) {
    double width = (area.width() - gap * (columns - 1)) / columns;
    double height = (area.height() - gap * (rows - 1)) / rows;
    List<Rect> cells = new ArrayList<>();
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        cells.add(
            Rect.of(
                area.x() + column * (width + gap), area.y() + row * (height + gap), width, height));
      }
    }
    return List.copyOf(cells);
  }

  static Rect touchable(Rect area) {
    return area.width() >= TOUCH && area.height() >= TOUCH
        ? area
        : Rect.around(
            area.centerX(),
            area.centerY(),
            Math.max(TOUCH, area.width()),
            Math.max(TOUCH, area.height()));
  }
}
