package dev.cartouche.spi;

import java.util.function.Supplier;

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

  /**
   * Plays music that is made a piece at a time, with no gap between pieces, fading out any other
   * music while it fades in. It goes on until it is stopped or replaced.
   *
   * <p>The host calls {@code pieces} as a {@linkplain Console#background background job}, one call
   * at a time, to stay a few seconds ahead of what is heard. When it does so depends on the sound
   * card, and while nothing can be heard it may not at all. So {@code pieces} may keep state of its
   * own, but must share none that changes with the game. Each piece lasts 0.25 to 30 seconds, and
   * has the first one's sample rate and channels. About a second is best, since a browser makes it
   * on the game's own thread.
   *
   * <p>Every host overrides this. A test's stand-in that does not will loop the first piece.
   *
   * @param gain from 0 to 4
   * @param fadeSeconds from 0 to 600
   * @since 1.1
   */
  default void queueMusic(Supplier<Sound> pieces, double gain, double fadeSeconds) {
    music(pieces.get(), gain, fadeSeconds);
  }

  /** Fades the music out, over 0 to 600 seconds. */
  void stopMusic(double fadeSeconds);

  /** Whether all sound is off. The switch is shared with the host and remembered. */
  boolean muted();

  /** Turns all sound off or on. */
  void setMuted(boolean muted);
}
