package dev.cartouche.render.canvas;

import dev.cartouche.render.gl.Area;
import dev.cartouche.spi.Path2D;
import java.nio.FloatBuffer;
import java.util.Arrays;

/** A path cut into straight segments, in pixels. */
final class Polyline {
  /** In pixels. Points are kept this near, so that sums of them stay exact enough. */
  static final double FARTHEST = 1e6;

  /** In pixels: how far a segment may stray from its curve. */
  private static final double TOLERANCE = 0.04;

  private static final int MOST_PIECES = 128;

  /** Four numbers for each segment, up to {@link #length}: where it starts, and where it ends. */
  float[] segments = new float[256];

  int length;
  private double penX;
  private double penY;

  /** From a path's steps and points. With {@code closed}, every contour returns to its start. */
  Polyline(String steps, double[] points, boolean closed) {
    int start = 0;
    int at = 0;
    for (int i = 0; i < steps.length(); i++) {
      char step = steps.charAt(i);
      if (step == 'M') {
        start = at;
        penX = points[at];
        penY = points[at + 1];
        at += 2;
      } else if (step == 'L') {
        lineTo(points[at], points[at + 1]);
        at += 2;
      } else if (step == 'C') {
        curveTo(points, at);
        at += 6;
      }
      boolean last = i + 1 == steps.length() || steps.charAt(i + 1) == 'M';
      boolean open = penX != points[start] || penY != points[start + 1];
      if (open && (step == 'Z' || (closed && last))) {
        lineTo(points[start], points[start + 1]);
      }
    }
  }

  /** A path's points through a matrix, given by columns: x, y, and the origin. */
  static double[] placed(Path2D path, double[] matrix) {
    FloatBuffer points = path.points();
    double[] placed = new double[points.limit()];
    for (int at = 0; at < placed.length; at += 2) {
      double x = points.get(at);
      double y = points.get(at + 1);
      placed[at] = near(matrix[0] * x + matrix[2] * y + matrix[4]);
      placed[at + 1] = near(matrix[1] * x + matrix[3] * y + matrix[5]);
    }
    return placed;
  }

  /** The pixels within a margin of some points' box. */
  static Area reach(double[] points, double margin) {
    double[] least = {FARTHEST, FARTHEST};
    double[] most = {-FARTHEST, -FARTHEST};
    for (int at = 0; at < points.length; at++) {
      least[at & 1] = points[at] < least[at & 1] ? points[at] : least[at & 1];
      most[at & 1] = points[at] > most[at & 1] ? points[at] : most[at & 1];
    }
    return new Area(
        (int) Math.floor(least[0] - margin),
        (int) Math.floor(least[1] - margin),
        (int) Math.ceil(most[0] + margin),
        (int) Math.ceil(most[1] + margin));
  }

  private static double near(double coordinate) {
    return coordinate > FARTHEST ? FARTHEST : coordinate > -FARTHEST ? coordinate : -FARTHEST;
  }

  private void curveTo(double[] p, int at) {
    double x = penX;
    double y = penY;
    double bend =
        Math.max(
            Math.hypot(x - 2 * p[at] + p[at + 2], y - 2 * p[at + 1] + p[at + 3]),
            Math.hypot(p[at] - 2 * p[at + 2] + p[at + 4], p[at + 1] - 2 * p[at + 3] + p[at + 5]));
    int pieces = (int) Math.min(MOST_PIECES, 1 + Math.sqrt(0.75 * bend / TOLERANCE));
    for (int piece = 1; piece <= pieces; piece++) {
      double t = (double) piece / pieces;
      double s = 1 - t;
      lineTo(
          s * s * (s * x + 3 * t * p[at]) + t * t * (3 * s * p[at + 2] + t * p[at + 4]),
          s * s * (s * y + 3 * t * p[at + 1]) + t * t * (3 * s * p[at + 3] + t * p[at + 5]));
    }
  }

  private void lineTo(double x, double y) {
    if (length == segments.length) {
      segments = Arrays.copyOf(segments, 2 * length);
    }
    segments[length++] = (float) penX;
    segments[length++] = (float) penY;
    segments[length++] = (float) x;
    segments[length++] = (float) y;
    penX = x;
    penY = y;
  }
}
