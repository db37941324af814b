package dev.cartouche.web.classlib.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;

/** {@link java.util.Random}, whose specification gives each algorithm. */
public class TRandom implements RandomGenerator, Serializable {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final int STATE_BITS = 48;
  private static final long MASK = (1L << STATE_BITS) - 1;

  private long state;
  private double spareGaussian = Double.NaN;

  public TRandom() {
    this((long) (Math.random() * 0x1p48));
  }

  public TRandom(long seed) {
    setSeed(seed);
  }

  public void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
    spareGaussian = Double.NaN;
  }

  protected int next(int bits) {
    state = (state * MULTIPLIER + 11) & MASK;
    return (int) (state >>> (STATE_BITS - bits));
  }

  @Override
  public int nextInt() {
    return next(32);
  }

  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    int drawn = next(31);
    if (Integer.bitCount(bound) == 1) {
      return (int) ((bound * (long) drawn) >> 31);
    }
    while (drawn / bound == Integer.MAX_VALUE / bound) {
      drawn = next(31);
    }
    return drawn % bound;
  }

  @Override
  public long nextLong() {
    return ((long) next(32) << 32) + next(32);
  }

  @Override
  public boolean nextBoolean() {
    return next(1) != 0;
  }

  @Override
  public float nextFloat() {
    return next(24) * 0x1p-24f;
  }

  @Override
  public double nextDouble() {
    return (double) (((long) next(26) << 27) + next(27)) * 0x1p-53;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    int drawn = 0;
    for (int i = 0; i < bytes.length; i++) {
      drawn = i % Integer.BYTES == 0 ? nextInt() : drawn >> Byte.SIZE;
      bytes[i] = (byte) drawn;
    }
  }

  /** The polar method, which makes two at a time. */
  @Override
  public double nextGaussian() {
    double spare = spareGaussian;
    spareGaussian = Double.NaN;
    while (Double.isNaN(spare)) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double squared = x * x + y * y;
      if (squared > 0 && squared < 1) {
        double scale = StrictMath.sqrt(-2 * StrictMath.log(squared) / squared);
        spareGaussian = y * scale;
        return x * scale;
      }
    }
    return spare;
  }
}
