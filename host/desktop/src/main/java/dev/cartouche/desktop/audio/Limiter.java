package dev.cartouche.desktop.audio;

/**
 * Keeps the mix below full scale. It turns down at once along a soft knee and comes back slowly, so
 * a loud passage is made quieter rather than clipped, and a quiet one is untouched.
 */
final class Limiter {
  private static final float KNEE = 0.8f;
  private static final float HEADROOM = 0.98f - KNEE;
  private static final double RECOVERY = 1 / (0.15 * Mixer.RATE);

  private double gain = 1;

  void apply(float[] stereo) {
    for (int i = 0; i < stereo.length; i += 2) {
      gain += (1 - gain) * RECOVERY;
      float peak = Math.max(Math.abs(stereo[i]), Math.abs(stereo[i + 1]));
      if (peak > KNEE) {
        float over = peak - KNEE;
        gain = Math.min(gain, (KNEE + HEADROOM * over / (HEADROOM + over)) / peak);
      }
      stereo[i] *= (float) gain;
      stereo[i + 1] *= (float) gain;
    }
  }
}
