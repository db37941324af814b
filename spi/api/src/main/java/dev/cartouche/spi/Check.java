package dev.cartouche.spi;

/** Argument checks whose messages name the mistake. */
final class Check {
  private Check() {}

  /** The host draws with floats, so a double too large for one counts as infinite. */
  static double finite(double value, String what) {
    if (!(Math.abs(value) <= Float.MAX_VALUE)) {
      throw new IllegalArgumentException(what + " must be a finite number, but is " + value);
    }
    return value;
  }

  static double positive(double value, String what) {
    that(finite(value, what) > 0, what, "must be above 0", value);
    return value;
  }

  static double notNegative(double value, String what) {
    that(finite(value, what) >= 0, what, "must not be negative", value);
    return value;
  }

  static double fraction(double value, String what) {
    that(value >= 0 && value <= 1, what, "must be from 0 to 1", value);
    return value;
  }

  /** For eased values, which overshoot by design. */
  static double clamped(double value, String what) {
    return Math.max(0, Math.min(1, finite(value, what)));
  }

  static float[] finiteCopy(float[] values, String what) {
    float[] copy = values.clone();
    for (int i = 0; i < copy.length; i++) {
      if (!Float.isFinite(copy[i])) {
        finite(copy[i], what + "[" + i + "]");
      }
    }
    return copy;
  }

  static void that(boolean holds, String what, String rule, double value) {
    if (!holds) {
      String shown = value == (long) value ? Long.toString((long) value) : Double.toString(value);
      throw new IllegalArgumentException(what + " " + rule + ", but is " + shown);
    }
  }
}
