package dev.cartouche.kit.sound;

/**
 * A room, as eight delay lines that feed one another through a Hadamard matrix. It works a block at
 * a time, shorter than any delay, so that every inner loop is a plain pass over arrays.
 */
final class Reverb {
  /** A hundredth of a second. */
  static final int BLOCK = 320;

  /** Primes, in samples, so that the echoes seldom coincide. */
  private static final int[] DELAYS = {887, 1061, 1279, 1487, 1733, 1999, 2311, 2663};

  private static final int[] DIFFUSER_DELAYS = {113, 163, 293, 419};

  private static final float DIFFUSION = 0.62f;
  private static final float BRIGHTNESS = 0.8f;

  /** Keeps silence from sinking into subnormal numbers, which are very slow. */
  private static final float FLOOR = 1e-15f;

  private final Delay[] lines = new Delay[DELAYS.length];
  private final Delay[] diffusers = new Delay[DIFFUSER_DELAYS.length];
  private final float[][] echoes = new float[DELAYS.length][BLOCK];
  private final double seconds;
  private float rumble;

  /** A room in which sound takes that many seconds to fall by 60 dB. */
  Reverb(double seconds) {
    if (!(seconds >= 0.1 && seconds <= 20)) {
      throw new IllegalArgumentException("a reverb lasts 0.1 to 20 seconds, not " + seconds);
    }
    this.seconds = seconds;
    for (int i = 0; i < lines.length; i++) {
      double loss = StrictMath.pow(Clip.decayFactor(seconds), DELAYS[i]);
      lines[i] = new Delay(DELAYS[i], (float) (loss / StrictMath.sqrt(lines.length)));
    }
    for (int i = 0; i < diffusers.length; i++) {
      diffusers[i] = new Delay(DIFFUSER_DELAYS[i], DIFFUSION);
    }
  }

  /** The samples that the room rings on for, by when it has fallen by 90 dB. */
  int tail() {
    return Clip.count(1.5 * seconds + 0.1);
  }

  /**
   * Adds the room's answer to the first {@code length} samples of {@code send}, which are spoilt
   * and must be followed by the rest of their block. What passes the end of the sides wraps round.
   * After whole blocks, another call carries on from there.
   */
  void addTo(float[] left, float[] right, float[] send, int length, double wet) {
    float low = rumble;
    for (int i = 0; i < length; i++) {
      // Bass in a reverb is mud, so what lies below about 200 Hz is not sent.
      float mono = send[i] + FLOOR;
      low += 0.04f * (mono - low);
      send[i] = mono - low;
    }
    rumble = low;
    for (Delay diffuser : diffusers) {
      diffuser.diffuse(send, length);
    }
    // A longer room stores more energy; this keeps "wet" about as loud in all of them.
    float gain = (float) (wet * 1.5 / StrictMath.sqrt(seconds));
    int at = 0;
    for (int start = 0; start < length; start += BLOCK) {
      circulate(send, start);
      float[] toLeft = echoes[1];
      float[] toRight = echoes[2];
      for (int i = 0; i < BLOCK && start + i < length; i++) {
        left[at] += gain * toLeft[i];
        right[at] += gain * toRight[i];
        at = at + 1 == left.length ? 0 : at + 1;
      }
    }
  }

  private void circulate(float[] send, int start) {
    for (int line = 0; line < lines.length; line++) {
      lines[line].read(echoes[line]);
    }
    scatter(0, 1, 2, 3);
    scatter(4, 5, 6, 7);
    for (int line = 0; line < 4; line++) {
      float[] one = echoes[line];
      float[] other = echoes[line + 4];
      for (int i = 0; i < BLOCK; i++) {
        float a = one[i];
        float b = other[i];
        one[i] = a + b;
        other[i] = a - b;
      }
    }
    for (int line = 0; line < lines.length; line++) {
      lines[line].write(echoes[line], send, start);
    }
  }

  private void scatter(int first, int second, int third, int fourth) {
    float[] a = echoes[first];
    float[] b = echoes[second];
    float[] c = echoes[third];
    float[] d = echoes[fourth];
    for (int i = 0; i < BLOCK; i++) {
      float sumAb = a[i] + b[i];
      float gapAb = a[i] - b[i];
      float sumCd = c[i] + d[i];
      float gapCd = c[i] - d[i];
      a[i] = sumAb + sumCd;
      b[i] = gapAb + gapCd;
      c[i] = sumAb - sumCd;
      d[i] = gapAb - gapCd;
    }
  }

  private static final class Delay {
    private final float[] ring;
    private final float feedback;
    private int position;
    private float dulled;

    Delay(int length, float feedback) {
      this.ring = new float[length];
      this.feedback = feedback;
    }

    /** Takes the next block, dulled a little as a wall would. */
    void read(float[] out) {
      float[] samples = ring;
      float level = dulled;
      float in = BRIGHTNESS * feedback;
      int at = position;
      for (int i = 0; i < BLOCK; i++) {
        level = (1 - BRIGHTNESS) * level + in * samples[at];
        out[i] = level;
        at = at + 1 == samples.length ? 0 : at + 1;
      }
      dulled = level;
    }

    /** Replaces the block just read. */
    void write(float[] echo, float[] send, int start) {
      float[] samples = ring;
      int at = position;
      for (int i = 0; i < BLOCK; i++) {
        samples[at] = echo[i] + 0.35f * send[start + i] + FLOOR;
        at = at + 1 == samples.length ? 0 : at + 1;
      }
      position = at;
    }

    /** An all-pass filter, which smears each attack without colouring it. */
    void diffuse(float[] signal, int length) {
      float[] samples = ring;
      int at = position;
      for (int i = 0; i < length; i++) {
        float stored = signal[i] + feedback * samples[at] + FLOOR;
        signal[i] = samples[at] - feedback * stored;
        samples[at] = stored;
        at = at + 1 == samples.length ? 0 : at + 1;
      }
      position = at;
    }
  }
}
