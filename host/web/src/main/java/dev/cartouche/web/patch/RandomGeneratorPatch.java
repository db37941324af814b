package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import dev.cartouche.web.patch.Patches.Self;
import java.util.random.RandomGenerator;

/**
 * Bounded numbers as the JDK draws them: the low bits for a range that is a power of two, otherwise
 * a remainder, drawn again if it fell in the last, incomplete run of the range.
 */
@Into("java.util.random.RandomGenerator")
final class RandomGeneratorPatch {
  private RandomGeneratorPatch() {}

  public static int nextInt(@Self RandomGenerator self, int bound) {
    return nextInt(self, 0, bound);
  }

  public static int nextInt(@Self RandomGenerator self, int origin, int bound) {
    checkRange(origin, bound);
    int range = bound - origin;
    int drawn = self.nextInt();
    if (Integer.bitCount(range) == 1) {
      return origin + (drawn & (range - 1));
    }
    while (range > 0
        ? (drawn >>> 1) / range == Integer.MAX_VALUE / range
        : drawn < origin || drawn >= bound) {
      drawn = self.nextInt();
    }
    return range > 0 ? origin + (drawn >>> 1) % range : drawn;
  }

  public static long nextLong(@Self RandomGenerator self, long bound) {
    return nextLong(self, 0, bound);
  }

  public static long nextLong(@Self RandomGenerator self, long origin, long bound) {
    checkRange(origin, bound);
    long range = bound - origin;
    long drawn = self.nextLong();
    if (Long.bitCount(range) == 1) {
      return origin + (drawn & (range - 1));
    }
    while (range > 0
        ? (drawn >>> 1) / range == Long.MAX_VALUE / range
        : drawn < origin || drawn >= bound) {
      drawn = self.nextLong();
    }
    return range > 0 ? origin + (drawn >>> 1) % range : drawn;
  }

  public static void nextBytes(@Self RandomGenerator self, byte[] bytes) {
    long drawn = 0;
    for (int i = 0; i < bytes.length; i++) {
      drawn = i % Long.BYTES == 0 ? self.nextLong() : drawn >>> Byte.SIZE;
      bytes[i] = (byte) drawn;
    }
  }

  private static void checkRange(long origin, long bound) {
    if (origin >= bound) {
      throw new IllegalArgumentException("bound must be greater than " + origin);
    }
  }
}
