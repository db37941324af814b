package dev.cartouche.kit.sound;

/** A two-pole filter, made from an analogue one by the bilinear transform. */
record Biquad(double b0, double b1, double b2, double a1, double a2) {
  private static final double FLAT_Q = StrictMath.sqrt(0.5);

  static Biquad lowPass(double hertz) {
    double k = warp(hertz);
    return over(k, FLAT_Q, k * k, 2 * k * k, k * k);
  }

  static Biquad highPass(double hertz) {
    return over(warp(hertz), FLAT_Q, 1, -2, 1);
  }

  static Biquad bandPass(double hertz, double q) {
    if (!(q > 0)) {
      throw new IllegalArgumentException("a filter's q must be above 0, not " + q);
    }
    double k = warp(hertz);
    return over(k, q, k / q, 0, -k / q);
  }

  float[] apply(float[] in) {
    float[] out = new float[in.length];
    double first = 0;
    double second = 0;
    for (int i = 0; i < in.length; i++) {
      // The offset keeps silence from sinking into subnormal numbers, which are very slow.
      double x = in[i] + 1e-20;
      double y = b0 * x + first;
      first = b1 * x - a1 * y + second;
      second = b2 * x - a2 * y;
      out[i] = Math.abs(y) < 1e-12 ? 0 : (float) y;
    }
    return out;
  }

  private static double warp(double hertz) {
    if (!(hertz > 0)) {
      throw new IllegalArgumentException("a filter's frequency must be above 0, not " + hertz);
    }
    return StrictMath.tan(Math.PI * Math.min(hertz / Clip.RATE, 0.49));
  }

  /** A numerator over the denominator that all three kinds share. */
  private static Biquad over(double k, double q, double b0, double b1, double b2) {
    double a0 = 1 + k / q + k * k;
    return new Biquad(b0 / a0, b1 / a0, b2 / a0, 2 * (k * k - 1) / a0, (1 - k / q + k * k) / a0);
  }
}
