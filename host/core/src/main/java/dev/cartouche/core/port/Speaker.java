package dev.cartouche.core.port;

import dev.cartouche.spi.Sound;

/** Where a game's sound goes. Arguments are as for {@link dev.cartouche.spi.Audio}, and checked. */
public interface Speaker {
  void play(Sound sound, double gain, double pitch, double pan);

  void music(Sound loop, double gain, double fadeSeconds);

  /**
   * Fades out any other music, and fades in music that comes a piece at a time. When the pieces run
   * out it is silent, and goes on from the start of the next one to arrive.
   */
  void startQueue(Sound first, double gain, double fadeSeconds);

  /**
   * Plays a piece straight after the last, with no gap. It has the first one's rate and channels
   * (the kit's are stereo at 32 kHz, each a whole number of hundredths of a second). Does nothing
   * if other music has been started since, or the music has been stopped.
   */
  void queue(Sound next);

  /**
   * How much of the queue is still to be heard, by the device's own clock. The machine has more
   * composed whenever this is under a few seconds, so a device that is paused must not count down.
   * Infinite if there is no queue, or no use for more.
   */
  double queuedSeconds();

  /** Fades out a loop or a queue. */
  void stopMusic(double fadeSeconds);

  /** The player's volumes, as gains from 0 to 1. Both are 0 while muted. */
  void volume(double effects, double music);
}
