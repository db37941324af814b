package dev.cartouche.kit.sound;

import java.util.Arrays;

/**
 * An immutable stretch of mono sound: a note, a knock, a rustle. Clips come from {@link Waves},
 * {@link Partials}, an {@link Instrument} or {@link Percussion}, and are placed on a {@link Track}.
 * Times are in seconds, frequencies in hertz, and full scale is 1.
 */
public final class Clip {
  /** Samples a second: enough for 16 kHz, at two thirds of the work and memory of 48,000. */
  static final int RATE = 32_000;

  static final Clip SILENCE = new Clip(new float[0]);

  /** Shared within the package, and never written once a clip holds it. */
  final float[] samples;

  Clip(float[] samples) {
    this.samples = samples;
  }

  /** A clip of your own samples, at 32,000 a second. They are copied. */
  public static Clip of(float[] samples) {
    return new Clip(samples.clone());
  }

  /** A copy of the samples. */
  float[] samples() {
    return samples.clone();
  }

  /** How long it lasts. */
  public double seconds() {
    return (double) samples.length / RATE;
  }

  /** This clip multiplied by a factor. */
  public Clip gain(double factor) {
    float[] out = new float[samples.length];
    float scale = (float) factor;
    for (int i = 0; i < out.length; i++) {
      out[i] = samples[i] * scale;
    }
    return new Clip(out);
  }

  /** This clip scaled so that its largest sample has that size. Silence stays silent. */
  public Clip peak(double level) {
    float peak = peakOf(samples);
    return peak == 0 ? this : gain(level / peak);
  }

  /** Both clips at once. */
  public Clip plus(Clip other) {
    return plus(other, 0);
  }

  /** Both clips, the other starting after a delay. */
  public Clip plus(Clip other, double delay) {
    int start = count(delay);
    float[] added = other.samples;
    float[] out = Arrays.copyOf(samples, Math.max(samples.length, start + added.length));
    for (int i = 0; i < added.length; i++) {
      out[start + i] += added[i];
    }
    return new Clip(out);
  }

  /** This clip with its loudness following an envelope. */
  public Clip shaped(Envelope envelope) {
    return new Clip(envelope.apply(samples()));
  }

  /** This clip with its loudness dipping by {@code depth}, 0 to 1, so many times a second. */
  public Clip tremolo(double hertz, double depth) {
    float[] out = new float[samples.length];
    double step = hertz / RATE;
    for (int i = 0; i < out.length; i++) {
      out[i] = (float) (samples[i] * (1 - depth * 0.5 * (1 - Waves.sineAt(i * step + 0.25))));
    }
    return new Clip(out);
  }

  /** This clip falling away by 12 dB an octave above a frequency. */
  public Clip lowPass(double hertz) {
    return new Clip(Biquad.lowPass(hertz).apply(samples));
  }

  /** This clip falling away by 12 dB an octave below a frequency. */
  public Clip highPass(double hertz) {
    return new Clip(Biquad.highPass(hertz).apply(samples));
  }

  /** The part of this clip round a frequency: a {@code q} of 1 is broad, and 20 whistles. */
  public Clip bandPass(double hertz, double q) {
    return new Clip(Biquad.bandPass(hertz, q).apply(samples));
  }

  /**
   * A note that peaks at 1, from a tone under an envelope and a shorter sound at its start. It
   * takes the tone's array for its own, since music makes many long notes every second.
   */
  static Clip note(float[] tone, Envelope envelope, Clip onset) {
    envelope.apply(tone);
    for (int i = 0; i < Math.min(tone.length, onset.samples.length); i++) {
      tone[i] += onset.samples[i];
    }
    float peak = peakOf(tone);
    float scale = peak == 0 ? 0 : 1 / peak;
    for (int i = 0; i < tone.length; i++) {
      tone[i] *= scale;
    }
    return new Clip(tone);
  }

  /** The number of samples in a length of time. */
  static int count(double seconds) {
    if (!(seconds >= 0 && seconds <= 600)) {
      throw new IllegalArgumentException("a time must be 0 to 600 seconds, not " + seconds);
    }
    return (int) Math.round(seconds * RATE);
  }

  static float peakOf(float[] samples) {
    float peak = 0;
    for (float sample : samples) {
      if (sample > peak) {
        peak = sample;
      } else if (-sample > peak) {
        peak = -sample;
      }
    }
    return peak;
  }

  /** The factor a sample that makes a sound fall by 60 dB in that time. */
  static double decayFactor(double seconds) {
    return StrictMath.pow(0.001, 1 / (seconds * RATE));
  }
}
