package dev.cartouche.desktop.audio;

import dev.cartouche.core.port.Speaker;
import dev.cartouche.spi.Sound;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Mixes effects and music into 48 kHz stereo. Time passes only as an {@link AudioDevice} or a
 * {@link WavRecorder} takes frames from it. Safe on any thread.
 */
public final class Mixer implements Speaker {
  static final int RATE = 48_000;
  static final int MOST_EFFECTS = 32;

  private static final int MOST_MUSIC = 3;

  private static final double PAUSE_SECONDS = 0.15;

  private final GainRamp running = new GainRamp(1);
  private final VoiceGroup effects = new VoiceGroup(MOST_EFFECTS);
  private final VoiceGroup music = new VoiceGroup(MOST_MUSIC);
  private final Limiter limiter = new Limiter();
  private @Nullable Voice queue;
  private boolean paused;

  @Override
  public synchronized void play(Sound sound, double gain, double pitch, double pan) {
    effects.add(Voice.once(sound, gain, pitch, pan));
    notifyAll();
  }

  @Override
  public synchronized void music(Sound loop, double gain, double fadeSeconds) {
    for (Voice voice : music.voices()) {
      if (voice.plays(loop)) {
        voice.fadeTo(gain, fadeSeconds);
        return;
      }
    }
    start(Voice.loop(loop), gain, fadeSeconds);
  }

  @Override
  public synchronized void startQueue(Sound first, double gain, double fadeSeconds) {
    Voice voice = Voice.queue(first);
    start(voice, gain, fadeSeconds);
    queue = voice;
  }

  @Override
  public synchronized void queue(Sound next) {
    if (queue != null) {
      queue.append(next);
      notifyAll();
    }
  }

  @Override
  public synchronized double queuedSeconds() {
    return queue == null ? Double.POSITIVE_INFINITY : queue.secondsLeft();
  }

  @Override
  public synchronized void stopMusic(double fadeSeconds) {
    queue = null;
    for (Voice voice : music.voices()) {
      voice.stop(fadeSeconds);
    }
  }

  @Override
  public synchronized void volume(double effects, double music) {
    this.effects.volume(effects);
    this.music.volume(music);
  }

  /** Fades out and holds every sound where it is, or lets them go on. */
  public synchronized void pause(boolean wanted) {
    if (wanted != paused) {
      paused = wanted;
      running.slideTo(paused ? 0 : 1, PAUSE_SECONDS);
      notifyAll();
    }
  }

  /** Waits for at most a while if there is nothing to mix, and returns whether there is now. */
  synchronized boolean awaitSound(long millis) throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    for (long left = end - System.nanoTime();
        isIdle() && left > 0;
        left = end - System.nanoTime()) {
      TimeUnit.NANOSECONDS.timedWait(this, left);
    }
    return !isIdle();
  }

  private void start(Voice voice, double gain, double fadeSeconds) {
    stopMusic(fadeSeconds);
    voice.fadeTo(gain, fadeSeconds);
    music.add(voice);
    notifyAll();
  }

  private boolean isIdle() {
    return isHeld() || (effects.isSilent() && music.isSilent());
  }

  private boolean isHeld() {
    return paused && running.settled();
  }

  /** Fills a buffer with the next frames, left and right alternating, all inside -1 to 1. */
  synchronized void mix(float[] out) {

    Arrays.fill(out, 0);
    if (isHeld()) {
      return;
    }
    effects.addTo(out);
    music.addTo(out);
    limiter.apply(out);
    for (int i = 0; i < out.length && (paused || !running.settled()); i += 2) {
      float level = running.next();
      out[i] *= level;
      out[i + 1] *= level;
    }
  }
}
