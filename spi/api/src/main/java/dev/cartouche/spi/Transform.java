package dev.cartouche.spi;

import java.util.Arrays;
import java.util.Objects;

/**
 * Where a model stands in the world. Each step acts in the space that the steps before it made, so
 * {@code Transform.at(2, 0, 0).rotateY(a).scale(3)} is a model three times the size, turned on the
 * spot, at x = 2. Positive angles turn anticlockwise, seen from the tip of the axis.
 */
public final class Transform {
  /** Leaves a model where it was made. */
  public static final Transform IDENTITY = at(0, 0, 0);

  /** Three rows of four. */
  private final double[] cells;

  private Transform(double... cells) {
    for (double cell : cells) {
      Check.finite(cell, "Each part of a transform");
    }
    this.cells = cells;
  }

  /** At a place in the world, unturned and at its own size. */
  public static Transform at(double x, double y, double z) {
    return new Transform(1, 0, 0, x, 0, 1, 0, y, 0, 0, 1, z);
  }

  /** At a place in the world, unturned and at its own size. */
  public static Transform at(Vec3 position) {
    return at(position.x(), position.y(), position.z());
  }

  /** From the top three rows of a 4x4 matrix: twelve numbers, a row at a time. */
  public static Transform ofRows(double... cells) {
    Check.that(cells.length == 12, "The number of cells", "must be 12", cells.length);
    return new Transform(cells.clone());
  }

  /** A cell of the matrix. Rows run from 0 to 2, and column 3 is the position. */
  public double get(int row, int column) {
    return cells[row * 4 + Objects.checkIndex(column, 4)];
  }

  /** Moved along its own axes. */
  public Transform translate(double x, double y, double z) {
    return times(at(x, y, z));
  }

  /** Magnified about its own origin. */
  public Transform scale(double factor) {
    return scale(factor, factor, factor);
  }

  /** Stretched along its own axes. */
  public Transform scale(double x, double y, double z) {
    return times(new Transform(x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0));
  }

  /** Turned about its own x axis, in radians. */
  public Transform rotateX(double angle) {
    return rotate(Vec3.of(1, 0, 0), angle);
  }

  /** Turned about its own y axis, in radians. */
  public Transform rotateY(double angle) {
    return rotate(Vec3.UP, angle);
  }

  /** Turned about its own z axis, in radians. */
  public Transform rotateZ(double angle) {
    return rotate(Vec3.of(0, 0, 1), angle);
  }

  /** Turned about an axis of any length but 0, in radians. */
  public Transform rotate(Vec3 axis, double angle) {
    Check.positive(axis.length(), "The length of an axis");
    Vec3 unit = axis.unit();
    double x = unit.x();
    double y = unit.y();
    double z = unit.z();
    double sin = Math.sin(Check.finite(angle, "An angle"));
    double cos = Math.cos(angle);
    double rest = 1 - cos;
    return times(
        new Transform(
            rest * x * x + cos,
            rest * x * y - sin * z,
            rest * x * z + sin * y,
            0,
            rest * x * y + sin * z,
            rest * y * y + cos,
            rest * y * z - sin * x,
            0,
            rest * x * z - sin * y,
            rest * y * z + sin * x,
            rest * z * z + cos,
            0));
  }

  /** Places {@code part} within this transform, as a wheel is placed on a cart. */
  public Transform times(Transform part) {
    double[] product = new double[12];
    for (int row = 0; row < 12; row += 4) {
      for (int column = 0; column < 4; column++) {
        product[row + column] =
            cells[row] * part.cells[column]
                + cells[row + 1] * part.cells[4 + column]
                + cells[row + 2] * part.cells[8 + column];
      }
      product[row + 3] += cells[row + 3];
    }
    return new Transform(product);
  }

  /** Where a point of the model lands in the world. */
  public Vec3 apply(Vec3 point) {
    return Vec3.of(row(0, point), row(4, point), row(8, point));
  }

  private double row(int start, Vec3 point) {
    return cells[start] * point.x()
        + cells[start + 1] * point.y()
        + cells[start + 2] * point.z()
        + cells[start + 3];
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Transform that && Arrays.equals(cells, that.cells);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(cells);
  }
}
