package dev.cartouche.core.frame;

/** Keeps numbers that no renderer could draw out of a drawing. */
final class Numbers {
  private Numbers() {}

  static void finite(String what, double... values) {
    for (double value : values) {
      if (!(Math.abs(value) <= Float.MAX_VALUE)) {
        throw new IllegalArgumentException(what + " must be finite, but one is " + value);
      }
    }
  }
}
