package dev.cartouche.web.patch;

import dev.cartouche.web.patch.Patches.Into;
import org.teavm.interop.Import;

/** TeaVM's versions round halves another way, or lose digits: its log10 of 1000 is under 3. */
@Into("java.lang.Math")
final class MathPatch {
  /** From here on a double has no fraction. */
  private static final double WHOLE = 0x1p52;

  /** JavaScript's Math, as TeaVM's loader names it. */
  private static final String BROWSER = "teavmMath";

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

  public static double ulp(double value) {
    return Double.isFinite(value)
        ? Math.max(Double.MIN_VALUE, powerBelow(value) / WHOLE)
        : Math.abs(value);
  }

  private static double powerBelow(double value) {
    return Double.longBitsToDouble(Double.doubleToLongBits(value) & 0x7ff0_0000_0000_0000L);
  }

  public static double IEEEremainder(double dividend, double divisor) {
    double step = Math.abs(divisor);
    double rest = Math.abs(dividend) % (2 * step);
    // What is left of an even multiple, so a tie goes to that multiple or to the next even one.
    double nearest =
        2 * rest <= step ? rest : 2 * (rest - step) < step ? rest - step : rest - step - step;
    return Math.copySign(1, dividend) * nearest;
  }

  @Import(module = BROWSER, name = "cbrt")
  public static native double cbrt(double value);

  @Import(module = BROWSER, name = "log10")
  public static native double log10(double value);

  @Import(module = BROWSER, name = "log1p")
  public static native double log1p(double value);

  @Import(module = BROWSER, name = "expm1")
  public static native double expm1(double value);

  @Import(module = BROWSER, name = "sinh")
  public static native double sinh(double value);

  @Import(module = BROWSER, name = "cosh")
  public static native double cosh(double value);

  @Import(module = BROWSER, name = "tanh")
  public static native double tanh(double value);

  public static double toRadians(double degrees) {
    return degrees * (Math.PI / 180);
  }

  public static double toDegrees(double radians) {
    return radians * (180 / Math.PI);
  }
}
