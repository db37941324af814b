package dev.cartouche.core.input;

/** Which of the four direction buttons a gamepad's left stick is holding down. */
public final class StickDirection {
  // Two thresholds, so that a thumb resting near one of them does not chatter.
  public static final double PRESSED = 0.6;
  public static final double RELEASED = 0.4;

  private StickDirection() {}

  /** The direction once the stick has moved. Here and in {@code before}, empty is none. */
  public static String after(String before, double x, double y) {
    double along =
        switch (before) {
          case "left" -> -x;
          case "right" -> x;
          case "up" -> -y;
          case "down" -> y;
          default -> 0;
        };
    if (along > RELEASED) {
      return before;
    } else if (Math.max(Math.abs(x), Math.abs(y)) < PRESSED) {
      return "";
    } else if (Math.abs(x) > Math.abs(y)) {
      return x < 0 ? "left" : "right";
    }
    return y < 0 ? "up" : "down";
  }
}
