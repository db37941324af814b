package dev.cartouche.kit.sound;

/**
 * How loudness moves over a clip, in seconds. It starts and ends at silence, so a shaped clip never
 * clicks.
 */
public final class Envelope {
  private final double attack;
  private final double decay;
  private final double sustain;
  private final double release;

  private Envelope(double attack, double decay, double sustain, double release) {
    if (!(attack >= 0 && decay > 0 && sustain >= 0 && sustain <= 1 && release >= 0)) {
      throw new IllegalArgumentException(
          "an envelope needs a decay above 0, a sustain of 0 to 1 and no negative time");
    }
    this.attack = attack;
    this.decay = decay;
    this.sustain = sustain;
    this.release = release;
  }

  /**
   * Rises, decays, holds and fades out.
   *
   * @param attack the time to rise to full level
   * @param decay the time for what lies above the sustain level to fall by 60 dB
   * @param sustain the level, 0 to 1, that the decay settles on
   * @param release the time over which the end of the clip fades out
   */
  public static Envelope of(double attack, double decay, double sustain, double release) {
    return new Envelope(attack, decay, sustain, release);
  }

  /** Fades in, holds and fades out. */
  public static Envelope swell(double attack, double release) {
    return Envelope.of(attack, 1, 1, release);
  }

  /** Starts at once and dies away, like something hit. */
  public static Envelope strike(double decay) {
    return Envelope.of(0.001, decay, 0, 0.005);
  }

  /** Shapes the samples in place, and returns them. */
  float[] apply(float[] out) {
    int rise = Math.min(out.length, Clip.count(attack));
    for (int i = 0; i < rise; i++) {
      out[i] *= ease((float) i / rise);
    }
    double factor = Clip.decayFactor(decay);
    double excess = 1 - sustain;
    for (int i = rise; i < out.length && sustain < 1; i++) {
      out[i] = (float) (out[i] * (sustain + excess));
      excess = excess < 1e-9 ? 0 : excess * factor;
    }
    int fall = Math.min(out.length, Clip.count(release));
    for (int i = 0; i < fall; i++) {
      // Squared, since a damped string loses most of its sound early.
      float left = ease((float) i / fall);
      out[out.length - 1 - i] *= left * left;
    }
    return out;
  }

  private static float ease(float t) {
    return t * t * (3 - 2 * t);
  }
}
