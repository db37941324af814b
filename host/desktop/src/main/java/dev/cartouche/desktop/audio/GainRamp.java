package dev.cartouche.desktop.audio;

/** A gain that slides to each new value, since a jump would click. */
final class GainRamp {
  private static final double SHORTEST_SECONDS = 0.01;

  private double value;
  private double target;
  private long framesLeft;

  GainRamp(double value) {
    jumpTo(value);
  }

  void jumpTo(double gain) {
    value = gain;
    target = gain;
    framesLeft = 0;
  }

  void slideTo(double gain, double seconds) {
    target = gain;
    framesLeft = Math.round(Math.max(seconds, SHORTEST_SECONDS) * Mixer.RATE);
  }

  /** Moves on by a frame. */
  float next() {
    if (framesLeft > 0) {
      value += (target - value) / (double) framesLeft;
      framesLeft--;
    }
    return (float) value;
  }

  boolean settled() {
    return framesLeft == 0;
  }
}
