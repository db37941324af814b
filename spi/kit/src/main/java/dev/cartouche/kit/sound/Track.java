package dev.cartouche.kit.sound;

import dev.cartouche.spi.Sound;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A stereo recording that parts are added to, one after another. The same calls give the same
 * samples on every machine.
 *
 * <pre>{@code
 * Track.loop(96, chords.beats())
 *     .play(Instruments.KALIMBA, tune, 0, 1, 0.2)
 *     .play(Instruments.GUITAR, chords.voiced("A3", 0.5, "1 2 3 4"), 0, 0.5, -0.3)
 *     .reverb(2, 0.3)
 *     .play(Instruments.BASS, chords.bass("E2", 2, "1 5"), 0, 0.6, 0)
 *     .toSound("music", 0.8);
 * }</pre>
 *
 * <p>Times are in beats. A gain multiplies a part, and a pan runs from -1, left, to 1, right.
 */
public final class Track {
  /** An effect ends where it has fallen this far below its peak. */
  private static final float FAINT = 0.002f;

  private static final int CLOSING_FADE = Clip.count(0.01);

  private final double secondsABeat;
  private final boolean loops;
  private final Map<Instrument, Map<Long, Clip>> rendered = new HashMap<>();
  private float[] left;
  private float[] right;

  private Track(double secondsABeat, double beats, boolean loops) {
    this.secondsABeat = secondsABeat;
    this.loops = loops;
    left = new float[Math.max(1, Clip.count(beats * secondsABeat))];
    right = new float[left.length];
  }

  /** A loop. Whatever rings past its end comes round to its start, so it has no seam. */
  public static Track loop(double beatsAMinute, double beats) {
    return new Track(60 / beatsAMinute, beats, true);
  }

  /** A sound that plays once and grows to hold what is added. Its beat is one second. */
  public static Track effect() {
    return new Track(1, 0, false);
  }

  /** Adds a clip in the middle. */
  public Track add(Clip clip, double at, double gain) {
    return add(clip, at, gain, 0);
  }

  /** Adds a clip. */
  public Track add(Clip clip, double at, double gain, double pan) {
    checkPan(pan);
    double angle = (pan + 1) * Math.PI / 4;
    float toLeft = (float) (gain * StrictMath.cos(angle));
    float toRight = (float) (gain * StrictMath.sin(angle));
    float[] samples = clip.samples;
    int start = Clip.count(at * secondsABeat);
    makeRoom(start + samples.length);

    float[] lefts = left;
    float[] rights = right;
    int done = 0;
    while (done < samples.length) {
      int shift = (start + done) % lefts.length - done;
      int end = Math.min(samples.length, lefts.length - shift);
      for (int i = done; i < end; i++) {
        lefts[i + shift] += toLeft * samples[i];
        rights[i + shift] += toRight * samples[i];
      }
      done = end;
    }
    return this;
  }

  /** Adds a phrase played on an instrument. */
  public Track play(Instrument instrument, Phrase phrase, double at, double gain, double pan) {
    Map<Long, Clip> clips = rendered.computeIfAbsent(instrument, unused -> new HashMap<>());
    for (Note note : phrase.notes()) {
      // Lengths are rounded to 10 ms so that notes written alike share one rendering.
      long hundredths = Math.max(1, Math.round(100 * note.length() * secondsABeat));
      Clip clip =
          clips.computeIfAbsent(
              (hundredths << 16) + note.key(),
              unused -> instrument.play(Pitch.hertz(note.key()), hundredths / 100.0));
      add(clip, at + note.start(), gain * note.force(), pan);
    }
    return this;
  }

  /** Adds a clip at every note of a {@linkplain Phrase#rhythm rhythm}. */
  public Track hit(Clip clip, Phrase rhythm, double at, double gain, double pan) {
    for (Note note : rhythm.notes()) {
      add(clip, at + note.start(), gain * note.force(), pan);
    }
    return this;
  }

  /**
   * Puts what has been added so far in a room. Parts added later stay dry.
   *
   * @param seconds how long the room rings: 0.4 is a kitchen, and 2.5 a hall
   * @param wet how loud it is beside the sound itself: 0.1 is a touch, and 0.5 far away
   */
  public Track reverb(double seconds, double wet) {
    Reverb room = new Reverb(seconds);
    int length = left.length + room.tail();
    float[] send = new float[length + Reverb.BLOCK];
    for (int i = 0; i < left.length; i++) {
      send[i] = left[i] + right[i];
    }
    makeRoom(length);
    room.addTo(left, right, send, length, wet);
    return this;
  }

  /** The finished sound, scaled so that its largest sample is {@code peak}, which is below 1. */
  public Sound toSound(String name, double peak) {
    if (!(peak > 0 && peak < 1)) {
      throw new IllegalArgumentException("a peak must lie between 0 and 1, not " + peak);
    }
    float largest = Math.max(Clip.peakOf(left), Clip.peakOf(right));
    float scale = largest == 0 ? 0 : (float) (peak * Short.MAX_VALUE / largest);
    int frames = loops ? left.length : audibleFrames(FAINT * largest);
    short[] pcm = new short[2 * frames];
    for (int i = 0; i < frames; i++) {
      int remaining = frames - 1 - i;
      float level = loops || remaining >= CLOSING_FADE ? scale : scale * remaining / CLOSING_FADE;
      pcm[2 * i] = (short) (left[i] * level);
      pcm[2 * i + 1] = (short) (right[i] * level);
    }
    return Sound.ofPcm16(name, Clip.RATE, 2, pcm);
  }

  static void checkPan(double pan) {
    if (!(pan >= -1 && pan <= 1)) {
      throw new IllegalArgumentException("a pan must be from -1 to 1, not " + pan);
    }
  }

  private int audibleFrames(float faint) {
    int last = left.length - 1;
    while (last > 0 && Math.abs(left[last]) <= faint && Math.abs(right[last]) <= faint) {
      last--;
    }
    return last + 1;
  }

  private void makeRoom(int frames) {
    if (!loops && frames > left.length) {
      left = Arrays.copyOf(left, frames);
      right = Arrays.copyOf(right, frames);
    }
  }
}
