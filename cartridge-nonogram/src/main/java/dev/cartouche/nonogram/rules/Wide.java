package dev.cartouche.nonogram.rules;

/**
 * Arithmetic on 128 bits held as a low and a high word. Each half of a result has its own method,
 * so that the solver's inner loop allocates nothing. Shifts are from 0 to 127.
 */
final class Wide {
  private Wide() {}

  static long leftLow(long low, int by) {
    return by < 64 ? low << by : 0;
  }

  static long leftHigh(long low, long high, int by) {
    return by < 64 ? (high << by) | (low >>> 1 >>> (63 - by)) : low << (by - 64);
  }

  static long rightLow(long low, long high, int by) {
    return by < 64 ? (low >>> by) | (high << 1 << (63 - by)) : high >>> (by - 64);
  }

  static long rightHigh(long high, int by) {
    return by < 64 ? high >>> by : 0;
  }

  /** Spreads each seed upwards through a stretch of open bits, and one bit beyond. */
  static long floodLow(long seeds, long open) {
    return (((seeds & open) + open) ^ open) | seeds;
  }

  /** The high half of a flood, given its low half. */
  static long floodHigh(long floodedLow, long openLow, long seeds, long open) {
    return floodLow(seeds | ((floodedLow & openLow) >>> 63), open);
  }

  static boolean has(long low, long high, int bit) {
    return ((bit < 64 ? low : high) & (1L << bit)) != 0;
  }
}
