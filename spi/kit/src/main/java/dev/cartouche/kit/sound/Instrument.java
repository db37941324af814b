package dev.cartouche.kit.sound;

/** Anything that can play a note. {@link Instruments} has a band of them. */
@FunctionalInterface
public interface Instrument {
  /**
   * Plays one note. The same arguments must give the same sound, since a track reuses it.
   *
   * @param seconds how long the note is held; the clip may ring on for longer
   */
  Clip play(double hertz, double seconds);
}
