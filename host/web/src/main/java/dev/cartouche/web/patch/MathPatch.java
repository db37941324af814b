package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;

/** TeaVM's versions round halves, and some last bits, another way. */
@Into("java.lang.Math")
final class MathPatch {
  /** From here on a double has no fraction. */
  private static final double WHOLE = 0x1p52;

  private MathPatch() {}

  public static long round(double value) {
    double below = Math.floor(value);
    return (long) (value - below >= 0.5 ? below + 1 : below);
  }

  public static int round(float value) {
    return (int) Math.floor(value + 0.5);
  }

  public static double rint(double value) {
    double size = Math.abs(value);
    return size < WHOLE ? Math.copySign((size + WHOLE) - WHOLE, value) : value;
  }

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }
}
