package dev.cartouche.kit.motion;

/** The host's clock, which ticks sixty times a second. */
public final class Ticks {
  /** The length of a tick, in seconds. */
  public static final double SECONDS = 1.0 / 60;

  private Ticks() {}

  /** The nearest whole number of ticks, never below 0. */
  public static int in(double seconds) {
    return (int) Math.max(0, Math.rint(seconds / SECONDS));
  }
}
