package dev.cartouche.kit.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A passage of a few bars, written down for a {@link Performance} to play. Parts are added as they
 * are to a {@link Track}, but nothing is sounded yet, so a score is cheap to make.
 *
 * <pre>{@code
 * Score.of(96, chords.beats())
 *     .play(Instruments.KALIMBA, tune, 0, 1, 0.2)
 *     .play(Instruments.GUITAR, chords.voiced("A3", 0.5, "1 2 3 4"), 0, 0.5, -0.3)
 *     .reverb(0.3)
 *     .play(Instruments.BASS, chords.bass("E2", 2, "1 5"), 0, 0.6, 0);
 * }</pre>
 *
 * <p>Times are in beats from its start, and a note may ring on past its end. A pan runs from -1,
 * left, to 1, right. A gain of 1 suits a tune, and leaves room for a quieter band behind it.
 */
public final class Score {
  /** The key of a clip, which has no pitch. */
  static final int UNPITCHED = -1;

  /** A note, with its gain as its force. */
  record Entry(Instrument instrument, Note note, double pan, double wet) {}

  final double secondsABeat;
  final double beats;
  final List<Entry> entries = new ArrayList<>();
  private double swing = 0.5;

  private Score(double beatsAMinute, double beats) {
    this.secondsABeat = 60 / beatsAMinute;
    this.beats = beats;
    if (!(beats > 0 && seconds() >= 0.1 && seconds() <= 600)) {
      throw new IllegalArgumentException("a passage lasts 0.1 to 600 seconds, not " + seconds());
    }
  }

  /** So many beats of silence. */
  public static Score of(double beatsAMinute, double beats) {
    return new Score(beatsAMinute, beats);
  }

  /** Has every phrase and rhythm that is added from now on {@linkplain Phrase#swung swung}. */
  public Score swing(double middle) {
    swing = middle;
    return this;
  }

  /** Adds a phrase played on an instrument. */
  public Score play(Instrument instrument, Phrase phrase, double at, double gain, double pan) {
    for (Note note : phrase.swung(swing).notes()) {
      enter(instrument, at + note.start(), note.length(), note.key(), gain * note.force(), pan);
    }
    return this;
  }

  /** Adds a clip at every note of a {@linkplain Phrase#rhythm rhythm}. */
  public Score hit(Clip clip, Phrase rhythm, double at, double gain, double pan) {
    for (Note note : rhythm.swung(swing).notes()) {
      add(() -> clip, at + note.start(), gain * note.force(), pan);
    }
    return this;
  }

  /** Adds a clip, which is made only when its time comes. */
  public Score add(Supplier<Clip> clip, double at, double gain, double pan) {
    enter((hertz, seconds) -> clip.get(), at, 0, UNPITCHED, gain, pan);
    return this;
  }

  /**
   * Puts what has been added so far in the performance's room. Parts added later stay dry.
   *
   * @param wet how loud the room is beside the sound itself: 0.1 is a touch, and 0.5 far away
   */
  public Score reverb(double wet) {
    entries.replaceAll(entry -> new Entry(entry.instrument(), entry.note(), entry.pan(), wet));
    return this;
  }

  double seconds() {
    return beats * secondsABeat;
  }

  private void enter(
      Instrument instrument, double at, double length, int key, double gain, double pan) {
    if (!(at >= 0 && at < beats)) {
      throw new IllegalArgumentException(
          "a note starts at beat " + at + " of a passage that has " + beats);
    }
    Track.checkPan(pan);
    if (gain != 0) {
      entries.add(new Entry(instrument, new Note(at, length, key, gain), pan, 0));
    }
  }
}
