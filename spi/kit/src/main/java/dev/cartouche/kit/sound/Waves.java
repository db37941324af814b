package dev.cartouche.kit.sound;

import java.util.Random;

/** Raw oscillators and noise. They start and stop abruptly: give them an {@link Envelope}. */
public final class Waves {
  /** Overtones above this are left out, so none folds back as a false note. */
  static final double HIGHEST_HERTZ = 0.45 * Clip.RATE;

  private static final int TABLE = 2048;
  private static final float[] SINE = new float[TABLE + 1];

  static {
    for (int i = 0; i <= TABLE; i++) {
      SINE[i] = (float) StrictMath.sin(2 * Math.PI * i / TABLE);
    }
  }

  private Waves() {}

  /** A pure tone. */
  public static Clip sine(double hertz, double seconds) {
    return glide(hertz, hertz, seconds);
  }

  /** A pure tone that slides evenly in pitch: a bubble, a chirp or a drum. */
  public static Clip glide(double fromHertz, double toHertz, double seconds) {
    float[] out = new float[Clip.count(seconds)];
    double step = cyclesASample(fromHertz);
    double factor = StrictMath.pow(cyclesASample(toHertz) / step, 1.0 / out.length);
    double phase = 0;
    for (int i = 0; i < out.length; i++) {
      out[i] = sineAt(phase);
      phase += step;
      step *= factor;
    }
    return new Clip(out);
  }

  /** A steady tone with the given strength for each harmonic, the fundamental first. */
  public static Clip harmonics(double hertz, double seconds, double... strengths) {
    float[] out = new float[Clip.count(seconds)];
    addHarmonics(out, hertz, strengths);
    return new Clip(out);
  }

  static void addHarmonics(float[] out, double hertz, double... strengths) {
    double step = cyclesASample(hertz);
    float[] cycle = new float[TABLE + 1];
    for (int n = 1; n <= strengths.length && n * hertz < HIGHEST_HERTZ; n++) {
      float strength = (float) strengths[n - 1];
      for (int i = 0; i <= TABLE; i++) {
        cycle[i] += strength * SINE[(n * i) & (TABLE - 1)];
      }
    }
    // The phase is a fraction of 2^32, which wraps by itself: 11 bits of place and 21 between.
    int stride = (int) Math.round(step * 0x1p32);
    for (int i = 0, phase = 0; i < out.length; i++, phase += stride) {
      int place = phase >>> 21;
      float from = cycle[place];
      out[i] += from + (phase & 0x1FFFFF) * 0x1p-21f * (cycle[place + 1] - from);
    }
  }

  /** The spectrum of a pulse wave that is high for part of each cycle: 0.5 is a square wave. */
  public static Clip pulse(double hertz, double seconds, double duty) {
    double[] strengths = new double[32];
    for (int n = 1; n <= strengths.length; n++) {
      strengths[n - 1] = StrictMath.sin(Math.PI * n * duty) / n;
    }
    return harmonics(hertz, seconds, strengths);
  }

  /** White noise, the same for the same seed. */
  public static Clip noise(double seconds, long seed) {
    float[] out = new float[Clip.count(seconds)];
    int state = new Random(seed).nextInt() | 1;
    for (int i = 0; i < out.length; i++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      out[i] = state * 0x1p-31f;
    }
    return new Clip(out);
  }

  /** The sine of a phase that is counted in cycles and is not negative. */
  static float sineAt(double phase) {
    return lookUp(SINE, phase);
  }

  static double cyclesASample(double hertz) {
    if (!(hertz > 0 && hertz < Clip.RATE / 2.0)) {
      throw new IllegalArgumentException(
          "a frequency must lie between 0 and " + Clip.RATE / 2 + " Hz, not " + hertz);
    }
    return hertz / Clip.RATE;
  }

  private static float lookUp(float[] cycle, double phase) {
    double place = phase * TABLE;
    long whole = (long) place;
    int i = (int) whole & (TABLE - 1);
    return cycle[i] + (float) (place - (double) whole) * (cycle[i + 1] - cycle[i]);
  }
}
