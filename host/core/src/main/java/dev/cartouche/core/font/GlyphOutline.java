package dev.cartouche.core.font;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads one glyph of a TrueType {@code glyf} table, and cuts its curves into short edges. */
final class GlyphOutline {
  // A point's flags. Those for y are one bit above those for x.
  private static final int ON_CURVE = 1;
  static final int X_IS_BYTE = 2;
  static final int REPEATED = 8;
  static final int X_SAME_OR_POSITIVE = 16;

  // A component's flags.
  static final int WIDE_OFFSET = 1;
  private static final int PLACED_BY_OFFSET = 2;
  static final int SCALED = 8;
  static final int MORE = 32;
  static final int SCALED_APART = 64;
  static final int SKEWED = 128;

  // In ems: how far ink may lie from a glyph's own room. The renderer's bounds count on these.
  private static final double BEFORE = 0.9;
  private static final double AFTER = 0.5;
  private static final double BELOW = 0.55;
  private static final double ABOVE = 1.25;

  /** Ten times what an intricate kanji has in the renderer. A glyph with more is drawn as a box. */
  private static final int MOST_EDGES = 16_000;

  private final FontFile font;
  private final double em;
  private final double right;
  private float[] edges = new float[1024];
  private int count;

  GlyphOutline(FontFile font, int glyph, double em) {
    this.font = font;
    this.em = em;
    right = (font.advance(glyph) + AFTER) * em;
    if (glyph != Typeface.MISSING) {
      read(glyph, new double[] {em / font.em(), 0, 0, em / font.em(), 0, 0});
    }
    if (glyph == Typeface.MISSING || count > 4 * MOST_EDGES) {
      count = 0;
      box(0.08 * em, 0, 0.52 * em, 0.7 * em);
      box(0.45 * em, 0.07 * em, 0.15 * em, 0.63 * em);
    }
  }

  float[] edges() {
    return Arrays.copyOf(edges, count);
  }

  /** The matrix is by columns: where a step along x goes, one along y, and the origin. */
  private void read(int glyph, double[] matrix) {
    int start = font.description(glyph);
    if (start < font.description(glyph + 1)) {
      ByteBuffer in = font.bytes().duplicate().position(start + 10);
      int contours = in.getShort(start);
      if (contours < 0) {
        components(in, matrix);
      } else if (contours > 0) {
        contours(in, contours, matrix);
      }
    }
  }

  private void components(ByteBuffer in, double[] m) {
    for (int flags = MORE; (flags & MORE) != 0; ) {
      flags = in.getChar();
      int glyph = in.getChar();
      double x = (flags & WIDE_OFFSET) != 0 ? in.getShort() : in.get();
      double y = (flags & WIDE_OFFSET) != 0 ? in.getShort() : in.get();
      double a = (flags & (SCALED | SCALED_APART | SKEWED)) != 0 ? in.getShort() / 16384.0 : 1;
      double b = (flags & SKEWED) != 0 ? in.getShort() / 16384.0 : 0;
      double c = (flags & SKEWED) != 0 ? in.getShort() / 16384.0 : 0;
      double d = (flags & (SCALED_APART | SKEWED)) != 0 ? in.getShort() / 16384.0 : a;
      // The rare other way, by matching two points, leaves the part where it is.
      int moved = (flags & PLACED_BY_OFFSET) != 0 ? 1 : 0;
      double[] own = {a, b, c, d, moved * x, moved * y};
      double[] placed = {0, 0, 0, 0, m[4], m[5]};
      for (int i = 0; i < 6; i++) {
        placed[i] += m[i % 2] * own[i / 2 * 2] + m[2 + i % 2] * own[i / 2 * 2 + 1];
      }
      read(glyph, placed);
    }
  }

  private void contours(ByteBuffer in, int contours, double[] m) {
    int[] ends = new int[contours];
    Arrays.setAll(ends, contour -> in.getChar() + 1);
    int instructions = in.getChar();
    in.position(in.position() + instructions);
    byte[] flags = new byte[ends[contours - 1]];
    for (int at = 0; at < flags.length; ) {
      byte flag = in.get();
      int run = (flag & REPEATED) != 0 ? 1 + (in.get() & 0xff) : 1;
      Arrays.fill(flags, at, at + run, flag);
      at += run;
    }
    int[] xs = coordinates(in, flags, 0);
    int[] ys = coordinates(in, flags, 1);
    double[][] points = new double[flags.length][];
    for (int i = 0; i < points.length; i++) {
      double x = m[0] * xs[i] + m[2] * ys[i] + m[4];
      double y = m[1] * xs[i] + m[3] * ys[i] + m[5];
      points[i] =
          new double[] {
            Math.max(-BEFORE * em, Math.min(right, x)),
            Math.max(-BELOW * em, Math.min(ABOVE * em, y))
          };
    }
    int first = 0;
    for (int end : ends) {
      for (int i = first; i < end; i++) {
        int before = i == first ? end - 1 : i - 1;
        int after = i + 1 == end ? first : i + 1;
        // Between two control points, the curve passes through their middle.
        double[] from =
            (flags[before] & ON_CURVE) != 0 ? points[before] : middle(points[before], points[i]);
        double[] to =
            (flags[after] & ON_CURVE) != 0 ? points[after] : middle(points[i], points[after]);
        if ((flags[i] & ON_CURVE) == 0) {
          curve(from, points[i], to);
        } else if ((flags[after] & ON_CURVE) != 0) {
          curve(points[i], middle(points[i], to), to);
        }
      }
      first = end;
    }
  }

  private static int[] coordinates(ByteBuffer in, byte[] flags, int axis) {
    int[] values = new int[flags.length];
    int value = 0;
    for (int i = 0; i < values.length; i++) {
      boolean sameOrPositive = (flags[i] >> axis & X_SAME_OR_POSITIVE) != 0;
      if ((flags[i] >> axis & X_IS_BYTE) != 0) {
        value += (in.get() & 0xff) * (sameOrPositive ? 1 : -1);
      } else if (!sameOrPositive) {
        value += in.getShort();
      }
      values[i] = value;
    }
    return values;
  }

  private void box(double fromX, double fromY, double toX, double toY) {
    double[][] corners = {{fromX, fromY}, {fromX, toY}, {toX, toY}, {toX, fromY}};
    for (int i = 0; i < 4; i++) {
      curve(corners[i], middle(corners[i], corners[(i + 1) % 4]), corners[(i + 1) % 4]);
    }
  }

  private void curve(double[] from, double[] control, double[] to) {
    if (count > 4 * MOST_EDGES) {
      return;
    }
    // A curve is nowhere faster than at one of its ends.
    int pieces = (int) Math.ceil(2 * Math.max(distance(from, control), distance(control, to)));
    if (count + 4 * pieces > edges.length) {
      edges = Arrays.copyOf(edges, 2 * (count + 4 * pieces));
    }
    for (int i = 0; i < 4 * pieces; i++) {
      int step = (i + 2) / 4;
      double t = (double) step / pieces;
      double s = 1 - t;
      edges[count++] =
          (float) (s * s * from[i % 2] + 2 * s * t * control[i % 2] + t * t * to[i % 2]);
    }
  }

  private static double[] middle(double[] a, double[] b) {
    return new double[] {(a[0] + b[0]) / 2, (a[1] + b[1]) / 2};
  }

  private static double distance(double[] a, double[] b) {
    return Math.hypot(a[0] - b[0], a[1] - b[1]);
  }
}
