package dev.cartouche.desktop.audio;

import dev.cartouche.runtime.Speaker;
import dev.cartouche.spi.Sound;
import java.util.Arrays;

/**
 * Mixes effects and music into 48 kHz stereo. Time passes only as an {@link AudioDevice} or a
 * {@link WavRecorder} takes frames from it. Safe on any thread.
 */
public final class Mixer implements Speaker {
  static final int RATE = 48_000;
  static final int MOST_EFFECTS = 32;

  private static final int MOST_LOOPS = 3;

  private final Bus effects = new Bus(MOST_EFFECTS);
  private final Bus music = new Bus(MOST_LOOPS);
  private final Limiter limiter = new Limiter();

  @Override
  public synchronized void play(Sound sound, double gain, double pitch, double pan) {
    effects.add(Voice.once(sound, gain, pitch, pan));
  }

  @Override
  public synchronized void music(Sound loop, double gain, double fadeSeconds) {
    for (Voice voice : music.voices()) {
      if (voice.plays(loop)) {
        voice.fadeTo(gain, fadeSeconds);
        return;
      }
    }
    stopMusic(fadeSeconds);
    Voice voice = Voice.loop(loop);
    voice.fadeTo(gain, fadeSeconds);
    music.add(voice);
  }

  @Override
  public synchronized void stopMusic(double fadeSeconds) {
    for (Voice voice : music.voices()) {
      voice.stop(fadeSeconds);
    }
  }

  @Override
  public synchronized void volume(double effects, double music) {
    this.effects.volume(effects);
    this.music.volume(music);
  }

  /** Fills a buffer with the next frames, left and right alternating, all inside -1 to 1. */
  synchronized void mix(float[] out) {
    int frames = out.length / 2;
    Arrays.fill(out, 0);
    effects.addTo(out, frames);
    music.addTo(out, frames);
    limiter.apply(out, frames);
  }
}
