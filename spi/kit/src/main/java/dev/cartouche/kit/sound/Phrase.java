package dev.cartouche.kit.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/**
 * Notes in time, written on a grid of equal steps.
 *
 * <pre>{@code
 * Phrase tune = Phrase.of(0.5, "A4 - C5 - F5! - | E5 - - D5? C5+G4 .");
 * }</pre>
 *
 * <p>A name starts a note, {@code -} holds it for another step and {@code .} rests. {@code +} joins
 * notes that sound together; {@code !} accents them and {@code ?} softens them. A bar ends at a
 * {@code |} or a line's end, and all bars must have the same number of steps, which catches slips.
 */
public final class Phrase {
  private final List<Note> notes;
  private final double beats;

  Phrase(List<Note> notes, double beats) {
    if (!(beats > 0)) {
      throw new IllegalArgumentException("a phrase must last more than 0 beats, not " + beats);
    }
    this.notes = List.copyOf(notes);
    this.beats = beats;
  }

  /** Reads notes, with each step lasting {@code step} beats. */
  public static Phrase of(double step, String text) {
    Steps steps = Steps.parse(text);
    List<Note> notes = new ArrayList<>();
    for (Steps.Stroke stroke : steps.strokes()) {
      for (String name : stroke.names()) {
        notes.add(
            new Note(
                stroke.step() * step, stroke.length() * step, Pitch.key(name), stroke.force()));
      }
    }
    return new Phrase(notes, steps.count() * step);
  }

  /** Reads a drum pattern such as {@code "x! . x x?"}, in which {@code x} is a hit. */
  public static Phrase rhythm(double step, String text) {
    return of(step, text.replace("x", "C4"));
  }

  /** The length of the whole, rests included. */
  public double beats() {
    return beats;
  }

  /** This phrase and then another. */
  public Phrase then(Phrase next) {
    List<Note> both = new ArrayList<>(notes);
    for (Note note : next.notes) {
      both.add(new Note(beats + note.start(), note.length(), note.key(), note.force()));
    }
    return new Phrase(both, beats + next.beats);
  }

  /** This phrase played a number of times. */
  public Phrase times(int count) {
    if (count < 1) {
      throw new IllegalArgumentException("a phrase is played at least once, not " + count);
    }
    Phrase all = this;
    for (int i = 1; i < count; i++) {
      all = all.then(this);
    }
    return all;
  }

  /** This phrase with every note held for so many beats, as under a piano's pedal. */
  public Phrase ringing(double length) {
    return map(note -> new Note(note.start(), length, note.key(), note.force()));
  }

  /** This phrase with each half beat moved to {@code middle}: 0.5 is straight, 0.67 is jazz. */
  public Phrase swung(double middle) {
    return map(
        note -> {
          double start = swing(note.start(), middle);
          double end = swing(note.start() + note.length(), middle);
          return new Note(start, end - start, note.key(), note.force());
        });
  }

  /** This phrase with the notes of each chord entering so many beats apart, in written order. */
  public Phrase strummed(double gap) {
    List<Note> spread = new ArrayList<>();
    int place = 0;
    for (int i = 0; i < notes.size(); i++) {
      Note note = notes.get(i);
      place = i > 0 && notes.get(i - 1).start() == note.start() ? place + 1 : 0;
      spread.add(new Note(note.start() + place * gap, note.length(), note.key(), note.force()));
    }
    return new Phrase(spread, beats);
  }

  /** This phrase with a player's small unevenness of time and force. Apply it last. */
  public Phrase loosened(long seed) {
    Random random = new Random(seed);
    return map(
        note ->
            new Note(
                note.start() + 0.025 * random.nextDouble(),
                note.length(),
                note.key(),
                note.force() * (0.85 + 0.25 * random.nextDouble())));
  }

  List<Note> notes() {
    return notes;
  }

  private Phrase map(UnaryOperator<Note> change) {
    List<Note> changed = new ArrayList<>(notes);
    changed.replaceAll(change);
    return new Phrase(changed, beats);
  }

  private static double swing(double time, double middle) {
    double beat = Math.floor(time);
    double half = 2 * (time - beat);
    return beat + (half <= 1 ? half * middle : middle + (half - 1) * (1 - middle));
  }
}
