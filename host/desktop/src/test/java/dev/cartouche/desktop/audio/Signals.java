package dev.cartouche.desktop.audio;

import dev.cartouche.spi.Sound;
import java.util.Arrays;

/** Test sounds, and measurements of interleaved stereo. */
final class Signals {
  private Signals() {}

  static Sound sine(int rate, double hertz, double seconds) {
    float[] samples = new float[(int) Math.round(rate * seconds)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) (0.5 * Math.sin(2 * Math.PI * hertz * i / rate));
    }
    return Sound.of("sine", rate, 1, samples);
  }

  /** A second of one value, so that the output is the gain itself. */
  static Sound level(float value) {
    float[] samples = new float[Mixer.RATE];
    Arrays.fill(samples, value);
    return Sound.of("level", Mixer.RATE, 1, samples);
  }

  static float[] take(Mixer mixer, double seconds) {
    float[] out = new float[2 * (int) Math.round(seconds * Mixer.RATE)];
    mixer.mix(out);
    return out;
  }

  /** The furthest that any sample strays from a sine wave at half of full scale. */
  static double distanceFromSine(float[] stereo, double hertz, int fromFrame, int toFrame) {
    double worst = 0;
    for (int frame = fromFrame; frame < toFrame; frame++) {
      double expected = 0.5 * Math.sin(2 * Math.PI * hertz * frame / Mixer.RATE);
      worst = Math.max(worst, Math.abs(stereo[2 * frame] - expected));
      worst = Math.max(worst, Math.abs(stereo[2 * frame + 1] - expected));
    }
    return worst;
  }

  static double largestStep(float[] stereo) {
    double worst = 0;
    for (int i = 2; i < stereo.length; i++) {
      worst = Math.max(worst, Math.abs(stereo[i] - stereo[i - 2]));
    }
    return worst;
  }

  static double peak(float[] samples) {
    double peak = 0;
    for (float sample : samples) {
      peak = Math.max(peak, Math.abs(sample));
    }
    return peak;
  }
}
