package dev.cartouche.kit.sound;

/**
 * How loudness moves over a clip, in seconds. It starts and ends at silence, so a shaped clip never
 * clicks.
 *
 * @param attack the time to rise to full level
 * @param decay the time for what lies above the sustain level to fall by 60 dB
 * @param sustain the level, 0 to 1, that the decay settles on
 * @param release the time over which the end of the clip fades out
 */
public record Envelope(double attack, double decay, double sustain, double release) {
  public Envelope {
    if (!(attack >= 0 && decay > 0 && sustain >= 0 && sustain <= 1 && release >= 0)) {
      throw new IllegalArgumentException(
          "an envelope needs a decay above 0, a sustain of 0 to 1 and no negative time");
    }
  }

  /** Fades in, holds and fades out. */
  public static Envelope swell(double attack, double release) {
    return new Envelope(attack, 1, 1, release);
  }

  /** Starts at once and dies away, like something hit. */
  public static Envelope strike(double decay) {
    return new Envelope(0.001, decay, 0, 0.005);
  }

  float[] apply(float[] in) {
    float[] out = new float[in.length];
    int rise = Math.min(in.length, Clip.count(attack));
    for (int i = 0; i < rise; i++) {
      out[i] = in[i] * ease((float) i / rise);
    }
    double factor = Clip.decayFactor(decay);
    double excess = 1 - sustain;
    for (int i = rise; i < in.length; i++) {
      out[i] = (float) (in[i] * (sustain + excess));
      excess = excess < 1e-9 ? 0 : excess * factor;
    }
    int fall = Math.min(in.length, Clip.count(release));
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
