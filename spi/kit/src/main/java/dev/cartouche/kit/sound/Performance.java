package dev.cartouche.kit.sound;

import dev.cartouche.spi.Sound;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays {@link Score}s one after another without end, a second at a time, for {@link
 * SoundBank#perform} or {@link dev.cartouche.spi.Audio#queueMusic}. Notes and the room ring on
 * across every join. Each note has a player's small unevenness of time and force, which is the same
 * on every machine, and a peak that would clip is rounded off.
 */
public final class Performance implements Supplier<Sound> {
  /** The first piece is short, since the code that makes it is not yet compiled. */
  private static final int FIRST_FRAMES = Clip.RATE / 4;

  private static final int PIECE_FRAMES = Clip.RATE;
  private static final int LATEST_FRAMES = Clip.RATE / 70;

  /** Turns a passage's gains into full scale. */
  private static final double LEVEL = 0.45;

  private static final float ROUNDED_ABOVE = 0.75f;

  /** An entry whose time has been fixed, in frames since the start. */
  private record Cue(long frame, Score.Entry entry, double seconds, double gain)
      implements Comparable<Cue> {
    @Override
    public int compareTo(Cue other) {
      return Long.compare(frame, other.frame);
    }
  }

  private final double roomSeconds;
  private final IntFunction<Score> passages;
  private final Queue<Cue> cues = new PriorityQueue<>();
  private final Random unevenness = new Random(1);
  private @Nullable Reverb room;
  private int passagesRead;
  private double secondsRead;
  private long framesPlayed;

  // What is still ringing, from the start of the next piece on.
  private float[] left = {};
  private float[] right = {};
  private float[] send = {};

  /**
   * Composes nothing yet.
   *
   * @param roomSeconds how long the room rings: 0.4 is a kitchen, and 2.5 a hall
   * @param passages gives passage 0, 1, 2 and so on, in a background job
   */
  public Performance(double roomSeconds, IntFunction<Score> passages) {
    this.roomSeconds = roomSeconds;
    this.passages = passages;
  }

  /** The next piece, which is called "music". */
  @Override
  public Sound get() {
    int frames = framesPlayed == 0 ? FIRST_FRAMES : PIECE_FRAMES;
    long end = framesPlayed + frames;
    while (secondsRead * Clip.RATE < end) {
      read(passages.apply(passagesRead++));
    }
    makeRoom(frames);
    while (!cues.isEmpty() && cues.element().frame() < end) {
      sound(cues.remove());
    }
    if (room == null) {
      room = new Reverb(roomSeconds);
    }
    room.addTo(left, right, send, frames, 1);

    short[] pcm = new short[2 * frames];
    for (int i = 0; i < frames; i++) {
      pcm[2 * i] = rounded(left[i]);
      pcm[2 * i + 1] = rounded(right[i]);
    }
    for (float[] ringing : List.of(left, right, send)) {
      System.arraycopy(ringing, frames, ringing, 0, ringing.length - frames);
      Arrays.fill(ringing, ringing.length - frames, ringing.length, 0);
    }
    framesPlayed = end;
    return Sound.ofPcm16("music", Clip.RATE, 2, pcm);
  }

  /**
   * For tests: the time at which a stretch first has the same pitches on the same beats as an
   * earlier one, whatever plays them. It reads the passages, and sounds nothing.
   *
   * @param beats the length of the stretches that each passage is cut into
   * @param most the answer if there is no repeat in so many seconds
   */
  public double secondsBeforeRepeat(double beats, double most) {
    if (!(beats > 0)) {
      throw new IllegalArgumentException("a stretch must last more than 0 beats, not " + beats);
    }
    Set<Set<List<Long>>> heard = new HashSet<>();
    double seconds = 0;
    for (int number = 0; seconds < most; number++) {
      Score passage = passages.apply(number);
      for (double from = 0; from < passage.beats; from += beats) {
        if (!heard.add(pitches(passage, from, from + beats))) {
          return Math.min(most, seconds + from * passage.secondsABeat);
        }
      }
      seconds += passage.seconds();
    }
    return most;
  }

  private static Set<List<Long>> pitches(Score passage, double from, double to) {
    List<List<Long>> pitches = new ArrayList<>();
    for (Score.Entry entry : passage.entries) {
      Note note = entry.note();
      if (note.key() != Score.UNPITCHED && note.start() >= from && note.start() < to) {
        pitches.add(List.of(Math.round(4 * (note.start() - from)), (long) note.key()));
      }
    }
    return Set.copyOf(pitches);
  }

  private void read(Score passage) {
    for (Score.Entry entry : passage.entries) {
      Note note = entry.note();
      double start = secondsRead + note.start() * passage.secondsABeat;
      cues.add(
          new Cue(
              Math.round(start * Clip.RATE) + unevenness.nextInt(LATEST_FRAMES),
              entry,
              note.length() * passage.secondsABeat,
              LEVEL * note.force() * (0.85 + 0.25 * unevenness.nextDouble())));
    }
    secondsRead += passage.seconds();
  }

  private void sound(Cue cue) {
    Score.Entry entry = cue.entry();
    float[] samples =
        entry.instrument().play(Pitch.hertz(entry.note().key()), cue.seconds()).samples;
    int start = (int) (cue.frame() - framesPlayed);
    makeRoom(start + samples.length);
    double angle = (entry.pan() + 1) * Math.PI / 4;
    float toLeft = (float) (cue.gain() * StrictMath.cos(angle));
    float toRight = (float) (cue.gain() * StrictMath.sin(angle));
    float toRoom = (float) entry.wet() * (toLeft + toRight);
    float[] lefts = left;
    float[] rights = right;
    float[] sent = send;
    for (int i = 0; i < samples.length; i++) {
      float sample = samples[i];
      lefts[start + i] += toLeft * sample;
      rights[start + i] += toRight * sample;
      sent[start + i] += toRoom * sample;
    }
  }

  private void makeRoom(int frames) {
    if (frames > left.length) {
      int wholePieces = (frames / PIECE_FRAMES + 1) * PIECE_FRAMES;
      left = Arrays.copyOf(left, wholePieces);
      right = Arrays.copyOf(right, wholePieces);
      send = Arrays.copyOf(send, wholePieces);
    }
  }

  private static short rounded(float sample) {
    float over = Math.abs(sample) - ROUNDED_ABOVE;
    if (over > 0) {
      float headroom = 1 - ROUNDED_ABOVE;
      float size = ROUNDED_ABOVE + headroom * over / (headroom + over);
      return (short) ((sample < 0 ? -size : size) * Short.MAX_VALUE);
    }
    return (short) (sample * Short.MAX_VALUE);
  }
}
