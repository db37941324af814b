package dev.cartouche.kit.texture;

import java.util.Random;

/** Smooth seeded noise that tiles: it repeats whenever u or v grows by 1. */
public final class Noise implements ScalarField {
  private final int columns;
  private final int rows;
  private final float[] values;

  private Noise(long seed, int columns, int rows) {
    if (columns < 1 || rows < 1 || columns > 4096 || rows > 4096) {
      throw new IllegalArgumentException(
          "Noise has 1 to 4096 blobs each way, not " + columns + " by " + rows);
    }
    this.columns = columns;
    this.rows = rows;
    values = new float[columns * rows];
    Random random = new Random(seed);
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (2 * random.nextDouble() - 1);
    }
  }

  /**
   * Noise with this many blobs across and down a tile, from 1 to 4,096. Unequal counts make
   * streaks.
   */
  public static Noise of(long seed, int columns, int rows) {
    return new Noise(seed, columns, rows);
  }

  /** Layers of noise, each twice as fine and half as strong as the last. From -1 to 1. */
  public static ScalarField fractal(long seed, int columns, int rows, int layers) {
    Noise[] stack = new Noise[layers];
    for (int i = 0; i < layers; i++) {
      stack[i] = Noise.of(seed + i, columns << i, rows << i);
    }
    return (u, v) -> {
      double sum = 0;
      for (int i = stack.length - 1; i >= 0; i--) {
        sum = (sum + stack[i].at(u, v)) / 2;
      }
      return sum;
    };
  }

  /** From -1 to 1. */
  @Override
  public double at(double u, double v) {
    double x = u * columns;
    double y = v * rows;
    int left = floor(x);
    int top = floor(y);
    double across = fade(x - left);
    double down = fade(y - top);
    left = left >= 0 && left < columns ? left : Math.floorMod(left, columns);
    top = top >= 0 && top < rows ? top : Math.floorMod(top, rows);
    int right = left + 1 == columns ? 0 : left + 1;
    int upper = top * columns;
    int lower = top + 1 == rows ? 0 : upper + columns;
    double above = values[upper + left] + (values[upper + right] - values[upper + left]) * across;
    double below = values[lower + left] + (values[lower + right] - values[lower + left]) * across;
    return above + (below - above) * down;
  }

  private static int floor(double value) {
    int whole = (int) value;
    return value < whole ? whole - 1 : whole;
  }

  private static double fade(double t) {
    return t * t * (3 - 2 * t);
  }
}
