package dev.cartouche.spi;

import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * Lines and curves for the {@link Canvas}, of up to 4,096 steps. Each step returns a longer copy.
 */
public final class Path2D {
  private static final int MOST_STEPS = 4096;

  private final String steps;
  private final float[] points;

  private Path2D(String steps, float[] points) {
    Check.that(
        steps.length() <= MOST_STEPS,
        "The number of steps in a path",
        "must be at most " + MOST_STEPS,
        steps.length());
    this.steps = steps;
    this.points = points;
  }

  /** A path that starts at a point. */
  public static Path2D from(double x, double y) {
    return new Path2D("", new float[0]).moveTo(x, y);
  }

  /** A whole path at once, in the form that {@link #steps} and {@link #points} describe. */
  public static Path2D of(String steps, float[] points) {
    int needed = 0;
    for (int i = 0; i < steps.length(); i++) {
      needed +=
          switch (steps.charAt(i)) {
            case 'M', 'L' -> 2;
            case 'C' -> 6;
            case 'Z' -> 0;
            default ->
                throw new IllegalArgumentException(
                    "A step is M, L, C or Z, not " + steps.charAt(i));
          };
    }
    if (!steps.startsWith("M")) {
      throw new IllegalArgumentException("A path must start with the step M");
    }
    Check.that(
        points.length == needed, "The number of coordinates", "must be " + needed, points.length);
    return new Path2D(steps, Check.finiteCopy(points, "points"));
  }

  /** Starts another contour. */
  public Path2D moveTo(double x, double y) {
    return plus('M', x, y);
  }

  /** A straight line to a point. */
  public Path2D lineTo(double x, double y) {
    return plus('L', x, y);
  }

  /** A cubic Bézier curve, by two control points and an end. */
  public Path2D curveTo(double x1, double y1, double x2, double y2, double x, double y) {
    return plus('C', x1, y1, x2, y2, x, y);
  }

  /** Joins the contour back to its start. */
  public Path2D close() {
    return plus('Z');
  }

  /** A letter for each step: M moves, L is a line, C is a curve and Z closes. */
  public String steps() {
    return steps;
  }

  /** A read-only view of the steps' x, y pairs: one for M and L, three for C. */
  public FloatBuffer points() {
    return FloatBuffer.wrap(points).asReadOnlyBuffer();
  }

  private Path2D plus(char step, double... coordinates) {
    float[] longer = Arrays.copyOf(points, points.length + coordinates.length);
    for (int i = 0; i < coordinates.length; i++) {
      longer[points.length + i] = (float) Check.finite(coordinates[i], "A path's coordinate");
    }
    return new Path2D(steps + step, longer);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Path2D that
        && steps.equals(that.steps)
        && Arrays.equals(points, that.points);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(points);
  }
}
