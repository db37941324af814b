package dev.cartouche.kit.sound;

/** Pitched instruments. Each note peaks at 1, so balance them with the gain of their part. */
public final class Instruments {
  /** A nylon-strung guitar, damped at the end of each note. */
  public static final Instrument GUITAR = Instruments::guitar;

  /** A harp, left to ring. */
  public static final Instrument HARP = (hertz, seconds) -> harp(hertz);

  /** A plucked double bass, with enough overtones to be heard on a small speaker. */
  public static final Instrument BASS = Instruments::bass;

  /** A marimba played with yarn mallets, left to ring. */
  public static final Instrument MARIMBA = (hertz, seconds) -> marimba(hertz);

  /** A thumb piano, left to ring. */
  public static final Instrument KALIMBA = (hertz, seconds) -> kalimba(hertz);

  /** A small bright bell, left to ring. */
  public static final Instrument BELL = (hertz, seconds) -> bell(hertz);

  /** A softly played piano. */
  public static final Instrument PIANO = Instruments::piano;

  /** An electric piano with tines. */
  public static final Instrument ELECTRIC_PIANO = Instruments::electricPiano;

  /** A slow, warm wash for holding chords. */
  public static final Instrument PAD = Instruments::pad;

  /** The pulse wave of an old games console. */
  public static final Instrument CHIP = Instruments::chip;

  private Instruments() {}

  private static Clip guitar(double hertz, double seconds) {
    double release = 0.35;
    Partials body = string(hertz, seconds + release, 0.17, 1.35, 4.5, 1100);
    body.add(102, 0.05, 0.12).add(204, 0.04, 0.09);
    return body.clip(0.002, release).plus(touch(hertz, 2200, 0.05)).peak(1);
  }

  private static Clip harp(double hertz) {
    double decay = Math.min(5, 4 * lowness(hertz));
    Partials body = string(hertz, 0.8 * decay, 0.38, 1.6, decay, 1300);
    return body.clip(0.003, 0.3 * decay).plus(touch(hertz, 1400, 0.05)).peak(1);
  }

  private static Clip bass(double hertz, double seconds) {
    double release = 0.18;
    Partials body = string(hertz, seconds + release, 0.22, 1.5, 3.6, 260);
    return body.clip(0.008, release).plus(touch(hertz, 500, 0.08)).peak(1);
  }

  /**
   * A plucked string.
   *
   * @param pluck where along the string it is plucked, which mutes harmonics with a node there
   * @param softness how steeply the harmonics weaken
   * @param dullHertz the frequency that dies twice as fast as the lowest ones
   */
  private static Partials string(
      double hertz, double seconds, double pluck, double softness, double decay, double dullHertz) {
    Partials partials = new Partials(seconds);
    for (int n = 1; n <= 16; n++) {
      double strength = StrictMath.sin(Math.PI * n * pluck) / StrictMath.pow(n, softness);
      double dullness = n * hertz / dullHertz;
      partials.add(n * hertz, strength, decay / (1 + dullness * dullness) / (0.9 + 0.1 * n));
    }
    // The string also swings sideways, a shade off pitch, which makes the note shimmer.
    return partials.add(hertz * 1.0012, 0.12, decay);
  }

  /** The bars are carved to ring near four and ten times their pitch. */
  private static Clip marimba(double hertz) {
    double decay = Math.min(2, 1.3 * lowness(hertz));
    return new Partials(decay)
        .add(hertz, 1, decay)
        .add(hertz * 3.99, 0.3, decay / 4)
        .add(hertz * 9.9, 0.07, decay / 12)
        .clip(0.0015, 0.05)
        .plus(touch(hertz, 1200, 0.25))
        .peak(1);
  }

  /** A tine is a beam fixed at one end, whose second mode is near six times its first. */
  private static Clip kalimba(double hertz) {
    double decay = Math.min(3.5, 3 * lowness(hertz));
    return new Partials(0.85 * decay)
        .add(hertz, 1, decay)
        .add(hertz * 2, 0.13, decay / 2.5)
        .add(hertz * 3, 0.04, decay / 4)
        .add(hertz * 5.95, 0.16, decay / 10)
        .add(hertz * 16.4, 0.03, decay / 40)
        .add(235, 0.1, 0.07)
        .clip(0.002, 0.2 * decay)
        .plus(touch(hertz, 1800, 0.12))
        .peak(1);
  }

  private static Clip bell(double hertz) {
    double decay = Math.min(4, 3.4 * lowness(hertz));
    return new Partials(0.85 * decay)
        .add(hertz, 1, decay)
        .add(hertz + 2.3, 0.25, decay)
        .add(hertz * 2, 0.2, decay / 2)
        .add(hertz * 2.76, 0.25, decay / 3)
        .add(hertz * 5.4, 0.12, decay / 7)
        .add(hertz * 8.93, 0.05, decay / 14)
        .clip(0.001, 0.2 * decay)
        .peak(1);
  }

  /** Stiff strings stretch their overtones; two to a note give a quick fall and a long ring. */
  private static Clip piano(double hertz, double seconds) {
    double release = 0.25;
    double decay = 7 * lowness(hertz);
    double stiffness = 1.2e-4 + 5e-7 * hertz;
    Partials strings = new Partials(Math.min(seconds, decay) + release);
    for (int n = 1; n <= 28 && (n <= 4 || n * hertz < 6000); n++) {
      double overtone = n * hertz * StrictMath.sqrt((1 + stiffness * n * n) / (1 + stiffness));
      double felt = 1 + (overtone / 1700) * (overtone / 1700);
      double strength = (0.3 + Math.abs(StrictMath.sin(Math.PI * n / 8))) / n / felt;
      double ring = decay / (0.75 + 0.25 * n);
      strings.add(overtone, 0.65 * strength, ring / 3.5);
      strings.add(overtone * (1.0005 + 0.0002 * (n % 3)), 0.35 * strength, ring);
    }
    return strings.clip(0.003, release).plus(touch(hertz, 450, 0.12)).peak(1);
  }

  /** Frequency modulation that mellows as the note dies, under the ping of the tine. */
  private static Clip electricPiano(double hertz, double seconds) {
    double release = 0.3;
    double decay = 5.5 * lowness(hertz);
    float[] tone = new float[Clip.count(Math.min(seconds, decay) + release)];
    double step = Waves.cyclesASample(hertz);
    double mellowing = Clip.decayFactor(decay / 2.5);
    double bark = 0.2 * Math.min(1, lowness(hertz));
    for (int i = 0; i < tone.length; i++) {
      double phase = i * step;
      tone[i] = Waves.sineAt(1 + phase + (0.05 + bark) * Waves.sineAt(phase));
      bark *= mellowing;
    }
    return new Clip(tone)
        .shaped(Envelope.of(0.003, decay, 0, release))
        .plus(new Partials(0.25).add(hertz * 7.02, 0.06, 0.25).clip())
        .tremolo(4.2, 0.14)
        .peak(1);
  }

  private static Clip pad(double hertz, double seconds) {
    double release = 1.1;
    double length = seconds + release;
    Clip flat = Waves.harmonics(hertz * 0.9968, length, 0.3, 0.26, 0.12, 0.07, 0.03, 0.015);
    Clip sharp = Waves.harmonics(hertz * 1.0039, length, 0.3, 0.2, 0.14, 0.05, 0.035, 0.01);
    return Waves.harmonics(hertz, length, 1, 0.3, 0.1)
        .plus(flat)
        .plus(sharp)
        .shaped(Envelope.swell(Math.min(0.6, seconds / 2), release))
        .peak(1);
  }

  private static Clip chip(double hertz, double seconds) {
    double release = 0.05;
    return Waves.pulse(hertz, seconds + release, 0.25)
        .lowPass(7000)
        .shaped(Envelope.of(0.003, 0.6, 0.55, release))
        .peak(1);
  }

  /** The brief noise of a finger or hammer, different for each pitch. */
  private static Clip touch(double hertz, double centerHertz, double level) {
    return Waves.noise(0.04, (long) hertz)
        .bandPass(centerHertz, 1.2)
        .lowPass(2 * centerHertz)
        .shaped(Envelope.strike(0.035))
        .peak(level);
  }

  /** 1 at middle C and half that two octaves up: high notes die sooner. */
  private static double lowness(double hertz) {
    return StrictMath.sqrt(262 / hertz);
  }
}
