package dev.cartouche.render.text;

import dev.cartouche.core.font.FontFile;
import java.util.Arrays;

/**
 * How far each texel is from an outline: a half on it, more inside. It ignores edges that are
 * buried where a glyph's contours overlap, which would show as seams.
 */
final class DistanceField {
  private static final float PROBE = 0.05f;

  final int left;
  final int top;
  final int width;
  final int height;

  /** Rows from the top, as 16-bit floats. */
  final short[] texels;

  private final float[] values;
  private final float[] edges;
  private final int spread;

  /** For each row, the edges that reach into it. A point is tested against those alone. */
  private final int[][] byRow;

  /**
   * From the edges that {@link FontFile#outline} gives, out to {@code spread} texels either way.
   */
  DistanceField(float[] edges, int spread) {
    this.edges = edges;
    this.spread = spread;
    left = (int) Math.floor(-extreme(0, -1)) - spread;
    top = (int) Math.ceil(extreme(1, 1)) + spread;
    // An even width makes each row a multiple of four bytes.
    width = ((int) Math.ceil(extreme(0, 1)) + spread - left + 1) / 2 * 2;
    height = top - (int) Math.floor(-extreme(1, -1)) + spread;
    values = new float[width * height];
    texels = new short[values.length];
    byRow = edgesByRow();
    Arrays.fill(values, (float) spread * spread);
    for (int edge = 0; edge < edges.length; edge += 4) {
      if (exposed(edge)) {
        approach(edge);
      }
    }
    for (int row = 0; row < height; row++) {
      sign(row);
    }
  }

  /** About how many steps it took to make. */
  long work() {
    long steps = 20L * values.length + (long) edges.length * (spread + 1) * (spread + 1);
    for (int[] row : byRow) {
      steps += 2L * row.length * row.length;
    }
    return steps;
  }

  private int[][] edgesByRow() {
    int[][] rows = new int[height][8];
    int[] counts = new int[height];
    for (int edge = 0; edge < edges.length; edge += 4) {
      int from = rowOf(edges[edge + 1]);
      int to = rowOf(edges[edge + 3]);
      for (int row = Math.min(from, to); row <= Math.max(from, to); row++) {
        if (counts[row] == rows[row].length) {
          rows[row] = Arrays.copyOf(rows[row], 2 * counts[row]);
        }
        rows[row][counts[row]++] = edge;
      }
    }
    for (int row = 0; row < height; row++) {
      rows[row] = Arrays.copyOf(rows[row], counts[row]);
    }
    return rows;
  }

  private int rowOf(float y) {
    return (int) (top - y);
  }

  private float extreme(int axis, int direction) {
    float most = -Float.MAX_VALUE;
    for (int i = axis; i < edges.length; i += 2) {
      most = Math.max(most, direction * edges[i]);
    }
    return most;
  }

  private boolean exposed(int edge) {
    float x = (edges[edge] + edges[edge + 2]) / 2;
    float y = (edges[edge + 1] + edges[edge + 3]) / 2;
    float acrossX = PROBE * (edges[edge + 1] - edges[edge + 3]);
    float acrossY = PROBE * (edges[edge + 2] - edges[edge]);
    return !inked(x + acrossX, y + acrossY) || !inked(x - acrossX, y - acrossY);
  }

  private boolean inked(float x, float y) {
    int winding = 0;
    for (int edge : byRow[rowOf(y)]) {
      if ((edges[edge + 1] <= y) != (edges[edge + 3] <= y) && crossing(edge, y) < x) {
        winding += edges[edge + 1] <= y ? 1 : -1;
      }
    }
    return winding != 0;
  }

  private float crossing(int edge, float y) {
    float t = (y - edges[edge + 1]) / (edges[edge + 3] - edges[edge + 1]);
    return edges[edge] + t * (edges[edge + 2] - edges[edge]);
  }

  /** Lowers the squared distances near one edge. */
  private void approach(int edge) {
    float x = edges[edge] - left - 0.5f;
    float y = top - edges[edge + 1] - 0.5f;
    float alongX = edges[edge + 2] - edges[edge];
    float alongY = edges[edge + 1] - edges[edge + 3];
    float inverse = 1 / (alongX * alongX + alongY * alongY + 1e-12f);
    int lastRow = Math.min(height - 1, (int) y + spread + 1);
    int lastColumn = Math.min(width - 1, (int) x + spread + 1);
    for (int row = Math.max(0, (int) y - spread); row <= lastRow; row++) {
      for (int column = Math.max(0, (int) x - spread); column <= lastColumn; column++) {
        float t = ((column - x) * alongX + (row - y) * alongY) * inverse;
        t = t < 0 ? 0 : t > 1 ? 1 : t;
        float dx = column - x - t * alongX;
        float dy = row - y - t * alongY;
        float squared = dx * dx + dy * dy;
        if (squared < values[row * width + column]) {
          values[row * width + column] = squared;
        }
      }
    }
  }

  /** Turns a row of squared distances into the field's values. */
  private void sign(int row) {
    float y = top - row - 0.5f;
    int[] turns = new int[width];
    for (int edge : byRow[row]) {
      if ((edges[edge + 1] <= y) != (edges[edge + 3] <= y)) {
        turns[Math.round(crossing(edge, y) - left)] += edges[edge + 1] <= y ? 1 : -1;
      }
    }
    int winding = 0;
    for (int column = 0; column < width; column++) {
      winding += turns[column];
      float distance = (float) Math.sqrt(values[row * width + column]) / (2 * spread);
      texels[row * width + column] = half(0.5f + (winding == 0 ? -distance : distance));
    }
  }

  /** Rounds a value from 0 to 1 to ten bits of fraction, and moves its exponent's bias to 15. */
  private static short half(float value) {
    return (short) Math.max(0, ((Float.floatToRawIntBits(value) + 0x1000) >> 13) - (112 << 10));
  }
}
