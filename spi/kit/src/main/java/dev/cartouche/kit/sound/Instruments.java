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
    Partials body = string(hertz, seconds + release, 0.13, 1.1, 4.5, 3000);
    body.add(102, 0.05, 0.12).add(204, 0.04, 0.09);
    return body.note(0.002, release, touch(hertz, 3200, 0.08));
  }

  private static Clip harp(double hertz) {
    double decay = Math.min(4.5, 4 * lowness(hertz));
    Partials body = string(hertz, 0.7 * decay, 0.22, 1.2, decay, 4200);
    return body.note(0.002, 0.3 * decay, touch(hertz, 2600, 0.07));
  }

  private static Clip bass(double hertz, double seconds) {
    double release = 0.18;
    Partials body = string(hertz, seconds + release, 0.22, 1.3, 3.6, 400);
    return body.note(0.008, release, touch(hertz, 800, 0.08));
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
        .add(hertz * 3.99, 0.45, decay / 2.5)
        .add(hertz * 9.9, 0.14, decay / 8)
        .note(0.001, 0.05, touch(hertz, 2000, 0.25));
  }

  /** A tine is a beam fixed at one end, whose second mode is near six times its first. */
  private static Clip kalimba(double hertz) {
    double decay = Math.min(3.5, 3 * lowness(hertz));
    return new Partials(0.85 * decay)
        .add(hertz, 1, decay)
        .add(hertz * 2, 0.2, decay / 2)
        .add(hertz * 3, 0.2, decay / 2.5)
        .add(hertz * 4, 0.1, decay / 3)
        .add(hertz * 5.95, 0.38, decay / 3.5)
        .add(hertz * 16.4, 0.08, decay / 20)
        .add(235, 0.1, 0.07)
        .note(0.0015, 0.2 * decay, touch(hertz, 3000, 0.15));
  }

  private static Clip bell(double hertz) {
    double decay = Math.min(4, 3.4 * lowness(hertz));
    return new Partials(0.85 * decay)
        .add(hertz, 1, decay)
        .add(hertz + 2.3, 0.25, decay)
        .add(hertz * 2, 0.2, decay / 2)
        .add(hertz * 2.76, 0.25, decay / 3)
        .add(hertz * 5.4, 0.26, decay / 3.5)
        .add(hertz * 8.93, 0.1, decay / 8)
        .note(0.001, 0.2 * decay, Clip.SILENCE);
  }

  /** Stiff strings stretch their overtones; two to a note give a quick fall and a long ring. */
  private static Clip piano(double hertz, double seconds) {
    double release = 0.25;
    double decay = 7 * lowness(hertz);
    double stiffness = 1.2e-4 + 5e-7 * hertz;
    Partials strings = new Partials(Math.min(seconds, decay) + release);
    for (int n = 1; n <= 20 && (n <= 4 || n * hertz < 9000); n++) {
      double overtone = n * hertz * StrictMath.sqrt((1 + stiffness * n * n) / (1 + stiffness));
      double felt = 1 + (overtone / 3400) * (overtone / 3400);
      double strength = (0.3 + Math.abs(StrictMath.sin(Math.PI * n / 8))) / n / felt;
      double ring = decay / (0.75 + 0.25 * n);
      if (n <= 4) {
        strings.add(overtone, 0.65 * strength, ring / 3.5);
        strings.add(overtone * (1.0005 + 0.0002 * (n % 3)), 0.35 * strength, ring);
      } else {
        // The ear cannot tell the two strings apart up here, and one is half the work.
        strings.add(overtone, strength, ring / 2);
      }
    }
    return strings.note(0.002, release, touch(hertz, 900, 0.12));
  }

  /** Frequency modulation that mellows as the note dies, under the ping of the tine. */
  private static Clip electricPiano(double hertz, double seconds) {
    double release = 0.3;
    double decay = 5.5 * lowness(hertz);
    float[] tone = new float[Clip.count(Math.min(seconds, decay) + release)];
    double step = Waves.cyclesASample(hertz);
    double mellowing = Clip.decayFactor(decay / 2.5);
    double bark = 0.26 * Math.min(1, lowness(hertz));
    for (int i = 0; i < tone.length; i++) {
      double phase = i * step;
      tone[i] = Waves.sineAt(1 + phase + (0.09 + bark) * Waves.sineAt(phase));
      bark *= mellowing;
    }
    Clip tine =
        new Partials(Math.min(0.7, seconds + release))
            .add(hertz * 7.02, 0.19, 1.1)
            .add(hertz * 14.1, 0.06, 0.4)
            .clip(0.001, release);
    return Clip.note(tone, Envelope.of(0.003, decay, 0, release), tine);
  }

  private static Clip pad(double hertz, double seconds) {
    double release = 1.1;
    float[] tone = new float[Clip.count(seconds + release)];
    Waves.addHarmonics(tone, hertz, 1, 0.3, 0.1);
    Waves.addHarmonics(tone, hertz * 0.9968, 0.3, 0.26, 0.16, 0.12, 0.08, 0.08, 0, 0.07, 0, 0.04);
    Waves.addHarmonics(
        tone, hertz * 1.0039, 0.3, 0.2, 0.18, 0.1, 0.09, 0.06, 0, 0.08, 0, 0, 0, 0.04);
    return Clip.note(tone, Envelope.swell(Math.min(0.6, seconds / 2), release), Clip.SILENCE);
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
