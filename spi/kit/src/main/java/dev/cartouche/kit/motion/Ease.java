package dev.cartouche.kit.motion;

/** Curves from 0 to 1 that make motion start and stop naturally. Each clamps its argument. */
public final class Ease {
  private Ease() {}

  /** The nearest number from 0 to 1. */
  public static double clamp(double t) {
    return Math.max(0, Math.min(1, t));
  }

  /** Starts slowly. */
  public static double in(double t) {
    double x = clamp(t);
    return x * x * x;
  }

  /** Ends slowly. */
  public static double out(double t) {
    return 1 - in(1 - t);
  }

  /** Starts and ends slowly. */
  public static double smooth(double t) {
    double x = clamp(t);
    return x * x * (3 - 2 * x);
  }

  /** Overshoots by a tenth and settles, for things that pop into place. */
  public static double pop(double t) {
    double x = clamp(t) - 1;
    return 1 + x * x * (2.7 * x + 1.7);
  }

  /** The number that is a share {@code t} of the way from one to another. */
  public static double mix(double from, double to, double t) {
    return from + (to - from) * t;
  }
}
