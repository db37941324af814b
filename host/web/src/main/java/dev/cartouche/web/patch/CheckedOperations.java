package dev.cartouche.web.patch;

import org.teavm.jso.JSBody;

/** Operations as Java has them, where TeaVM's would end the program or give another result. */
public final class CheckedOperations {
  private CheckedOperations() {}

  public static int quotient(int dividend, int divisor) {
    return divisor > 0 ? dividend / divisor : (int) quotient((long) dividend, (long) divisor);
  }

  public static long quotient(long dividend, long divisor) {
    return divisor == -1 ? -dividend : dividend / nonZero(divisor);
  }

  public static int remainder(int dividend, int divisor) {
    return dividend % (int) nonZero(divisor);
  }

  public static long remainder(long dividend, long divisor) {
    return dividend % nonZero(divisor);
  }

  public static float remainder(float dividend, float divisor) {
    return (float) remainder((double) dividend, (double) divisor);
  }

  public static double remainder(double dividend, double divisor) {
    return Math.abs(dividend) < divisor ? dividend : exactRemainder(dividend, divisor);
  }

  @JSBody(
      params = {"dividend", "divisor"},
      script = "return dividend % divisor;")
  private static native double exactRemainder(double dividend, double divisor);

  public static void checkLength(int length) {
    if (length < 0) {
      throw new NegativeArraySizeException();
    }
  }

  private static long nonZero(long divisor) {
    if (divisor == 0) {
      throw new ArithmeticException("/ by zero");
    }
    return divisor;
  }
}
