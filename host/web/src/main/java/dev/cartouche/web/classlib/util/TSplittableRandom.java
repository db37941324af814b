package dev.cartouche.web.classlib.util;

import java.util.random.RandomGenerator;

/**
 * {@link java.util.SplittableRandom}: SplitMix, from Steele, Lea and Flood's "Fast splittable
 * pseudorandom number generators".
 */
public final class TSplittableRandom implements RandomGenerator {
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private final long stride;
  private long state;

  public TSplittableRandom() {
    this(Double.doubleToLongBits(Math.random()));
  }

  public TSplittableRandom(long seed) {
    this(seed, GOLDEN_RATIO);
  }

  private TSplittableRandom(long state, long stride) {
    this.state = state;
    this.stride = stride;
  }

  @Override
  public long nextLong() {
    return fold(fold(fold(advance(), 30) * 0xbf58476d1ce4e5b9L, 27) * 0x94d049bb133111ebL, 31);
  }

  @Override
  public int nextInt() {
    return (int)
        ((fold(fold(advance(), 33) * 0x62a9d9ed799705f5L, 28) * 0xcb24d0a5c88c35b3L) >>> 32);
  }

  public TSplittableRandom split() {
    long seed = nextLong();
    long odd =
        fold(fold(fold(advance(), 33) * 0xff51afd7ed558ccdL, 33) * 0xc4ceb9fe1a85ec53L, 33) | 1;
    // A stride with long runs of equal bits mixes poorly.
    boolean regular = Long.bitCount(fold(odd, 1)) < 24;
    return new TSplittableRandom(seed, regular ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
  }

  private long advance() {
    state += stride;
    return state;
  }

  private static long fold(long bits, int shift) {
    return bits ^ (bits >>> shift);
  }
}
