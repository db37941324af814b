package dev.cartouche.spi;

import java.util.Objects;

/** A fade between two colours, placed in the coordinates of the canvas it is used on. */
public final class Gradient extends Paint {
  private final boolean radial;
  private final double startX;
  private final double startY;
  private final double endX;
  private final double endY;
  private final Color from;
  private final Color to;

  private Gradient(
      boolean radial,
      double startX,
      double startY,
      double endX,
      double endY,
      Color from,
      Color to) {
    this.radial = radial;
    this.startX = Check.finite(startX, "A gradient's x");
    this.startY = Check.finite(startY, "A gradient's y");
    this.endX = Check.finite(endX, "A gradient's x");
    this.endY = Check.finite(endY, "A gradient's y");
    this.from = Objects.requireNonNull(from, "from is null");
    this.to = Objects.requireNonNull(to, "to is null");
  }

  /** Along a line. */
  public static Gradient linear(
      double startX, double startY, double endX, double endY, Color from, Color to) {
    return new Gradient(false, startX, startY, endX, endY, from, to);
  }

  /** From the top of an area to its bottom. */
  public static Gradient vertical(Rect area, Color top, Color bottom) {
    return linear(area.x(), area.y(), area.x(), area.bottom(), top, bottom);
  }

  /** From a centre, its start, out to a circle through its end. */
  public static Gradient radial(double x, double y, double radius, Color center, Color edge) {
    return new Gradient(true, x, y, x + Check.notNegative(radius, "A radius"), y, center, edge);
  }

  public boolean isRadial() {
    return radial;
  }

  public double startX() {
    return startX;
  }

  public double startY() {
    return startY;
  }

  public double endX() {
    return endX;
  }

  public double endY() {
    return endY;
  }

  /** The colour at its start, and before it. */
  public Color from() {
    return from;
  }

  /** The colour at its end, and beyond it. */
  public Color to() {
    return to;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Gradient that
        && radial == that.radial
        && startX == that.startX
        && startY == that.startY
        && endX == that.endX
        && endY == that.endY
        && from.equals(that.from)
        && to.equals(that.to);
  }

  @Override
  public int hashCode() {
    return from.hashCode() * 31 + to.hashCode();
  }
}
