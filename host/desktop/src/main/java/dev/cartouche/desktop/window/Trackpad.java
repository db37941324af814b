package dev.cartouche.desktop.window;

/** Brings a trackpad's scrolling and pinching, which SDL passes on raw, to the SPI's units. */
final class Trackpad {
  /** SDL counts 10 points of a finger's travel as a notch, and the kit scrolls 90 dp for one. */
  private static final double NOTCHES_A_UNIT = 10.0 / 90;

  /** A gesture's steps come closer together than this, and a hand cannot get to a mouse in it. */
  private static final long GESTURE_MILLIS = 250;

  /** The finest part of a notch that a wheel reports, or 0 where trackpads give notches too. */
  private final int wheelSteps;

  private final boolean pinchIsSinceStart;
  private long gestureEnds = Long.MIN_VALUE;
  private double lastScale = 1;

  /** For one of SDL's video drivers. */
  Trackpad(String driver) {
    wheelSteps =
        switch (driver) {
          case "cocoa" -> 1;
          case "wayland" -> 120;
          default -> 0;
        };
    pinchIsSinceStart = driver.equals("wayland") || driver.equals("x11");
  }

  /** SDL does not say which device scrolled, but only a trackpad lands between a wheel's steps. */
  double notches(double scrolled, long nowMillis) {
    double steps = scrolled * wheelSteps;
    if (nowMillis >= gestureEnds && Math.abs(steps - Math.rint(steps)) < 1e-3) {
      return scrolled;
    }
    gestureEnds = nowMillis + GESTURE_MILLIS;
    return scrolled * NOTCHES_A_UNIT;
  }

  void beginPinch() {
    lastScale = 1;
  }

  /** The factor since the last step, given the scale in SDL's event. */
  double pinch(double scale) {
    if (!pinchIsSinceStart || scale <= 0) {
      return scale;
    }
    double factor = scale / lastScale;
    lastScale = scale;
    return factor;
  }
}
