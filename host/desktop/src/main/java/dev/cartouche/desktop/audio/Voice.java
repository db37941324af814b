package dev.cartouche.desktop.audio;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;

/** One sound as it plays, resampled to the mixer's rate along a Catmull-Rom spline. */
final class Voice {
  private final Sound sound;
  private final ShortBuffer samples;
  private final int channels;
  private final int frames;
  private final boolean loops;
  private final double step;
  private final float toLeft;
  private final float toRight;
  private final GainRamp gain;
  private double position;
  private boolean stopping;

  private Voice(Sound sound, boolean loops, double gain, double pitch, double pan) {
    this.sound = sound;
    this.samples = sound.samples();
    this.channels = sound.channels();
    this.frames = samples.remaining() / channels;
    this.loops = loops;
    this.step = pitch * sound.sampleRate() / Mixer.RATE;
    this.gain = new GainRamp(gain);
    // Constant power, scaled so that a sound in the middle is played as it is.
    double angle = (pan + 1) * Math.PI / 4;
    toLeft = (float) (Math.sqrt(2) * Math.cos(angle) / Short.MAX_VALUE);
    toRight = (float) (Math.sqrt(2) * Math.sin(angle) / Short.MAX_VALUE);
  }

  static Voice once(Sound sound, double gain, double pitch, double pan) {
    return new Voice(sound, false, gain, pitch, pan);
  }

  /** A loop that is silent until it is faded in. */
  static Voice loop(Sound sound) {
    return new Voice(sound, true, 0, 1, 0);
  }

  boolean plays(Sound other) {
    return !stopping && sound.equals(other);
  }

  void fadeTo(double level, double seconds) {
    gain.slideTo(level, seconds);
  }

  /** Fades out for good, unless it is doing so already. */
  void stop(double seconds) {
    if (!stopping) {
      stopping = true;
      gain.slideTo(0, seconds);
    }
  }

  boolean finished() {
    return position >= frames || (stopping && gain.settled());
  }

  /** Adds its next frames to a stereo buffer. */
  void addTo(float[] out) {
    for (int i = 0; 2 * i < out.length && position < frames; i++) {
      int frame = (int) position;
      float between = (float) (position - frame);
      float left = interpolate(frame, between, 0);
      float right = channels == 1 ? left : interpolate(frame, between, 1);
      float level = gain.next();
      out[2 * i] += left * level * toLeft;
      out[2 * i + 1] += right * level * toRight;
      position += step;
      if (loops && position >= frames) {
        position %= frames;
      }
    }
  }

  private float interpolate(int frame, float t, int channel) {
    float before = sample(frame - 1, channel);
    float from = sample(frame, channel);
    float to = sample(frame + 1, channel);
    float after = sample(frame + 2, channel);
    float cubic = 3 * (from - to) + after - before;
    float square = 2 * before - 5 * from + 4 * to - after;
    return from + 0.5f * t * (to - before + t * (square + t * cubic));
  }

  private float sample(int frame, int channel) {
    if (frame >= 0 && frame < frames) {
      return samples.get(frame * channels + channel);
    }
    return loops ? samples.get(Math.floorMod(frame, frames) * channels + channel) : 0;
  }
}
