package dev.cartouche.core.port;

import dev.cartouche.spi.Sound;

/** Where a game's sound goes. Arguments are as for {@link dev.cartouche.spi.Audio}, and checked. */
public interface Speaker {
  void play(Sound sound, double gain, double pitch, double pan);

  void music(Sound loop, double gain, double fadeSeconds);

  void stopMusic(double fadeSeconds);

  /** The player's volumes, as gains from 0 to 1. Both are 0 while muted. */
  void volume(double effects, double music);
}
