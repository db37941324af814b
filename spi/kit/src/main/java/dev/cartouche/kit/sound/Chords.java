package dev.cartouche.kit.sound;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A chord progression, from which patterns make accompaniments.
 *
 * <pre>{@code
 * Chords verse = Chords.of(4, "Fmaj7 | Dm7 | Gm7 C7 | F/A");
 * Phrase picking = verse.voiced("A3", 0.5, "1 2 3 4 5 4 3 2");
 * Phrase bass = verse.bass("E2", 1, "1 - 5 -");
 * }</pre>
 *
 * <p>Chords in one bar share it equally. After the root comes nothing or one of {@code m dim aug
 * sus2 sus4 6 m6 7 m7 maj7 m7b5 dim7 7sus4 add9 9 m9 maj9 7b9 13}, and after a slash a bass note.
 * Patterns are written like a {@link Phrase} and repeat until the progression ends. Each note
 * belongs to the chord that is sounding when it starts.
 */
public final class Chords {
  /** Steps such as thirds of a beat add up to just short of a bar line. */
  private static final double ROUNDING = 1e-6;

  private final double beatsABar;
  private final List<List<ChordSymbol>> bars = new ArrayList<>();

  private Chords(double beatsABar) {
    this.beatsABar = beatsABar;
  }

  /** Reads chord symbols, in bars of that many beats. */
  public static Chords of(double beatsABar, String text) {
    Chords chords = new Chords(beatsABar);
    for (List<String> bar : Steps.bars(text)) {
      chords.bars.add(bar.stream().map(ChordSymbol::new).toList());
    }
    return chords;
  }

  /** The length of the progression. */
  public double beats() {
    return beatsABar * bars.size();
  }

  /**
   * Plays a pattern on each chord's notes, folded into the octave from {@code lowest} up so that
   * the voices move smoothly. {@code 1} is the lowest of them, higher digits climb into the next
   * octave, and {@code *} is all of them. Chords of five notes leave their root to the bass.
   */
  public Phrase voiced(String lowest, double step, String pattern) {
    int key = Pitch.key(lowest);
    return follow(step, pattern, (chord, name) -> chord.voiced(key, name));
  }

  /**
   * Plays a bass line. {@code 1} is the chord's bass note, at or above {@code lowest}; {@code 3},
   * {@code 5} and {@code 7} are the chord's degrees above that, and {@code 8} is its octave.
   */
  public Phrase bass(String lowest, double step, String pattern) {
    int key = Pitch.key(lowest);
    return follow(step, pattern, (chord, name) -> new int[] {chord.bass(key, name)});
  }

  private Phrase follow(double step, String pattern, BiFunction<ChordSymbol, String, int[]> keys) {
    if (!(step > 0)) {
      throw new IllegalArgumentException("a step must last more than 0 beats, not " + step);
    }
    Steps steps = Steps.parse(pattern);
    List<Note> notes = new ArrayList<>();
    for (int first = 0; first * step < beats(); first += steps.count()) {
      for (Steps.Stroke stroke : steps.strokes()) {
        double start = (first + stroke.step()) * step;
        double place = start / beatsABar + ROUNDING;
        if (place >= bars.size()) {
          break;
        }
        List<ChordSymbol> bar = bars.get((int) place);
        ChordSymbol chord = bar.get((int) (place % 1 * bar.size()));
        for (String name : stroke.names()) {
          for (int key : keys.apply(chord, name)) {
            notes.add(new Note(start, stroke.length() * step, key, stroke.force()));
          }
        }
      }
    }
    return new Phrase(notes, beats());
  }
}
