package dev.cartouche.spi;

/** The audio contract. Use it on the game thread. With no sound card it is silent, not an error. */
public interface Audio {
  /** Plays a sound once, as it is. */
  default void play(Sound sound) {
    play(sound, 1, 1, 0);
  }

  /**
   * Plays a sound once. Past 32 at a time, the oldest is cut short.
   *
   * @param gain what the samples are multiplied by, from 0 to 4
   * @param pitch the speed, from 0.125 to 8: 2 is an octave up
   * @param pan from -1, left, to 1, right; beyond those it is clamped
   */
  void play(Sound sound, double gain, double pitch, double pan);

  /**
   * Loops a sound without a gap, fading out any other music while it fades in. If it is already the
   * music, it carries on and only fades to the new gain.
   *
   * @param gain from 0 to 4
   * @param fadeSeconds from 0 to 600
   */
  void music(Sound loop, double gain, double fadeSeconds);

  /** Fades the music out, over 0 to 600 seconds. */
  void stopMusic(double fadeSeconds);

  /** Whether all sound is off. The switch is shared with the host and remembered. */
  boolean muted();

  /** Turns all sound off or on. */
  void setMuted(boolean muted);
}
