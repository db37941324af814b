package dev.cartouche.desktop.audio;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * A sound, a loop or a queue of pieces as it plays, resampled to the mixer's rate along a
 * Catmull-Rom spline.
 */
final class Voice {
  /** A queue that runs out fades over this many frames, and comes back likewise. */
  private static final float EDGE_FRAMES = 256;

  private enum Kind {
    ONCE,
    LOOP,
    QUEUE
  }

  private final Sound first;
  private final Kind kind;
  private final int channels;
  private final double step;
  private final float toLeft;
  private final float toRight;
  private final GainRamp gain;
  private final Queue<ShortBuffer> coming = new ArrayDeque<>(1);
  private final Queue<ShortBuffer> used = new ArrayDeque<>(1);
  private @Nullable ShortBuffer previous;
  private ShortBuffer samples;
  private int frames;
  private double position;
  private float edge = 1;
  private boolean stopping;

  private Voice(Sound sound, Kind kind, double gain, double pitch, double pan) {
    this.first = sound;
    this.kind = kind;
    this.samples = sound.samples();
    this.channels = sound.channels();
    this.frames = samples.limit() / channels;
    this.step = pitch * sound.sampleRate() / Mixer.RATE;
    this.gain = new GainRamp(gain);
    // Constant power, scaled so that a sound in the middle is played as it is.
    double angle = (pan + 1) * Math.PI / 4;
    toLeft = (float) (Math.sqrt(2) * Math.cos(angle) / Short.MAX_VALUE);
    toRight = (float) (Math.sqrt(2) * Math.sin(angle) / Short.MAX_VALUE);
  }

  static Voice once(Sound sound, double gain, double pitch, double pan) {
    return new Voice(sound, Kind.ONCE, gain, pitch, pan);
  }

  /** A loop that is silent until it is faded in. */
  static Voice loop(Sound sound) {
    Voice voice = new Voice(sound, Kind.LOOP, 0, 1, 0);
    voice.previous = voice.samples;
    voice.coming.add(voice.samples);
    return voice;
  }

  /** A queue that is silent until it is faded in. */
  static Voice queue(Sound first) {
    return new Voice(first, Kind.QUEUE, 0, 1, 0);
  }

  /** Copies a piece into a used buffer: pieces that were kept would fill the old generation. */
  void append(Sound next) {
    ShortBuffer piece = next.samples();
    ShortBuffer copy = used.poll();
    if (copy == null || copy.isReadOnly() || copy.capacity() < piece.limit()) {
      copy = ShortBuffer.allocate(piece.limit());
    }
    coming.add(copy.clear().put(piece).flip());
  }

  double secondsLeft() {
    double left = frames - position;
    for (ShortBuffer piece : coming) {
      left += (double) piece.limit() / channels;
    }
    return Math.max(0, left) / first.sampleRate();
  }

  boolean plays(Sound loop) {
    return kind == Kind.LOOP && !stopping && first.equals(loop);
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

  boolean hasRunOut() {
    return position >= frames && coming.isEmpty();
  }

  boolean finished() {
    return stopping ? gain.settled() || hasRunOut() : kind == Kind.ONCE && hasRunOut();
  }

  /** Adds its next frames to a stereo buffer. */
  void addTo(float[] out) {
    for (int i = 0; i < out.length && (position < frames || moveOn()); i += 2) {
      int frame = (int) position;
      float between = (float) (position - frame);
      float left = interpolate(frame, between, 0);
      float right = channels == 1 ? left : interpolate(frame, between, 1);
      float level = kind == Kind.QUEUE ? gain.next() * nextEdge() : gain.next();
      out[i] += left * level * toLeft;
      out[i + 1] += right * level * toRight;
      position += step;
    }
  }

  /** Goes on to the piece that holds the position, and says whether there is one. */
  private boolean moveOn() {
    while (position >= frames && !coming.isEmpty()) {
      position -= frames;
      if (kind == Kind.QUEUE && previous != null) {
        used.add(previous);
      }
      previous = samples;
      samples = coming.remove();
      frames = samples.limit() / channels;
      if (kind == Kind.LOOP) {
        coming.add(samples);
      }
    }
    return position < frames;
  }

  private float nextEdge() {
    if (edge < 1) {
      edge = Math.min(1, edge + 1 / EDGE_FRAMES);
    }
    if (coming.isEmpty()) {
      edge = Math.min(edge, (float) ((frames - position) / step / EDGE_FRAMES));
    }
    return edge;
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
    ShortBuffer neighbor = frame < 0 ? previous : coming.peek();
    int index = (frame < 0 ? frame : frame - frames) * channels + channel;
    return neighbor == null ? 0 : neighbor.get(Math.floorMod(index, neighbor.limit()));
  }
}
