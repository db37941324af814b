package dev.cartouche.kit.sound;

/**
 * Builds the sound of something struck or plucked from the pure tones that it rings with, each
 * dying away at its own speed.
 *
 * <pre>{@code
 * Clip glass = new Partials(1.5).add(880, 1, 1.4).add(2040, 0.3, 0.6).clip();
 * }</pre>
 */
public final class Partials {
  private static final double INAUDIBLE = 3e-4;

  private final float[] sum;

  /** Starts with that many seconds of silence. */
  public Partials(double seconds) {
    sum = new float[Clip.count(seconds)];
  }

  /**
   * Adds a tone, unless it is too high to be represented.
   *
   * @param decay the seconds it takes to fall by 60 dB
   */
  public Partials add(double hertz, double strength, double decay) {
    if (!(decay > 0)) {
      throw new IllegalArgumentException("a decay must be above 0 seconds, not " + decay);
    }
    if (hertz >= Waves.HIGHEST_HERTZ) {
      return this;
    }
    double angle = 2 * Math.PI * Waves.cyclesASample(hertz);
    double factor = Clip.decayFactor(decay);
    double audible = StrictMath.log(INAUDIBLE / Math.abs(strength)) / StrictMath.log(factor);
    int end = (int) Math.min(sum.length, audible);

    // A damped sine obeys this recurrence. Odd and even samples each follow their own, so that the
    // processor can work on both at once.
    double pull = 2 * factor * factor * StrictMath.cos(2 * angle);
    double loss = factor * factor * factor * factor;
    double odd = strength * factor * StrictMath.sin(angle);
    double even = strength * factor * factor * StrictMath.sin(2 * angle);
    double lastOdd = -odd / (factor * factor);
    double lastEven = 0;
    float[] out = sum;
    for (int i = 1; i + 1 < end; i += 2) {
      out[i] += (float) odd;
      out[i + 1] += (float) even;
      double nextOdd = pull * odd - loss * lastOdd;
      double nextEven = pull * even - loss * lastEven;
      lastOdd = odd;
      lastEven = even;
      odd = nextOdd;
      even = nextEven;
    }
    return this;
  }

  /** The tones added so far, with both ends smoothed. */
  public Clip clip() {
    return clip(0.001, 0.01);
  }

  /** The tones added so far, faded in and out over so many seconds. A soft mallet fades in. */
  public Clip clip(double attack, double release) {
    return new Clip(sum).shaped(Envelope.swell(attack, release));
  }

  /** As {@link Clip#note}. Nothing may be added afterwards. */
  Clip note(double attack, double release, Clip onset) {
    return Clip.note(sum, Envelope.swell(attack, release), onset);
  }
}
