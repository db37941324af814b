package dev.cartouche.kit.sound;

/** Knocks, drums and rustles, for effects and for {@link Phrase#rhythm}. Each peaks at 1. */
public final class Percussion {
  private Percussion() {}

  /** A knock on hollow wood: 400 Hz is a box, and 1,500 Hz a clack. */
  public static Clip woodBlock(double hertz) {
    double decay = Math.min(0.2, 0.03 + 60 / hertz);
    return new Partials(decay)
        .add(hertz, 1, decay)
        .add(hertz * 1.58, 0.45, decay * 0.6)
        .add(hertz * 2.57, 0.3, decay * 0.4)
        .add(hertz * 4.1, 0.12, decay * 0.25)
        .clip(0.0004, 0.01)
        .plus(hiss(2.5 * hertz, 1, 0.015, Envelope.strike(0.012)).gain(0.4))
        .peak(1);
  }

  /** A soft, low blow that sags in pitch: 60 Hz is a bass drum, and 150 Hz a bump. */
  public static Clip thud(double hertz) {
    return Waves.glide(hertz * 1.25, hertz * 0.6, 0.3)
        .shaped(Envelope.of(0.002, 0.3, 0, 0.03))
        .plus(new Partials(0.1).add(hertz * 2.3, 0.4, 0.1).add(hertz * 3.9, 0.2, 0.05).clip())
        .peak(1);
  }

  /** A loose, quiet snare drum. */
  public static Clip snare() {
    return new Partials(0.15)
        .add(185, 0.7, 0.12)
        .add(330, 0.4, 0.08)
        .clip()
        .plus(hiss(2800, 0.6, 0.22, Envelope.strike(0.22)))
        .peak(1);
  }

  /** A closed hi-hat. */
  public static Clip hat() {
    return hiss(8500, 1.5, 0.08, Envelope.strike(0.07));
  }

  /** One shake of a pod of seeds. */
  public static Clip shaker() {
    return hiss(5500, 1.6, 0.13, Envelope.of(0.018, 0.13, 0, 0.02));
  }

  /** A stroke of noise round a frequency: a drum brush, a pencil, or leaves if it is long. */
  public static Clip brush(double hertz, double seconds) {
    return hiss(hertz, 1.1, seconds, Envelope.swell(0.25 * seconds, 0.75 * seconds));
  }

  private static Clip hiss(double hertz, double q, double seconds, Envelope envelope) {
    return Waves.noise(seconds, (long) hertz)
        .bandPass(hertz, q)
        .lowPass(2 * hertz)
        .shaped(envelope)
        .peak(1);
  }
}
