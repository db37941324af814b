package dev.cartouche.knot.sound;

import static dev.cartouche.kit.sound.Instruments.BASS;
import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.ELECTRIC_PIANO;
import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.HARP;
import static dev.cartouche.kit.sound.Instruments.KALIMBA;
import static dev.cartouche.kit.sound.Instruments.MARIMBA;
import static dev.cartouche.kit.sound.Instruments.PAD;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Instrument;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Score;
import java.util.List;

/**
 * The music: a waltz in F major for kalimba and guitar. Its theme comes back between a turn to the
 * minor, a running variation and a lullaby. Each time round, the tunes pass to other instruments.
 */
final class Waltz {
  static final double ROOM_SECONDS = 2.1;

  private static final double TEMPO = 96;
  private static final double QUAVER = 0.5;
  private static final double LILT = 0.56;

  private record Lead(Instrument instrument, double gain) {}

  private static final List<Lead> LEADS =
      List.of(
          new Lead(KALIMBA, 1.15),
          new Lead(ELECTRIC_PIANO, 0.62),
          new Lead(MARIMBA, 1.05),
          new Lead(BELL, 0.8));

  /** From the stillest to the fullest. */
  private enum Backing {
    ROLLED("* - - - - -", "1 - -", 0.06, 0),
    SPARSE("1 - 2 3? 4 -", "1 - -", 0, 0),
    PICKED("1 2? 3 4? 3 2?", "1 - - | 1 - 1?", 0.045, 0.6),
    RIPPLING("1 3? 2 4? 3 5? | 6 4? 5 3? 4 2?", "1 - - | 1 - 5?", 0.05, 0.8),
    STRUMMED(". . * - *? -", "1 - 5?", 0.06, 1);

    final String pattern;
    final String bass;
    final double pad;
    final double drums;

    Backing(String pattern, String bass, double pad, double drums) {
      this.pattern = pattern;
      this.bass = bass;
      this.pad = pad;
      this.drums = drums;
    }
  }

  /** The lead is a place in {@link #LEADS}. */
  private record Section(Strain strain, int lead, Backing backing) {}

  private static final List<Section> FORM =
      List.of(
          new Section(Strain.QUESTION, 0, Backing.SPARSE),
          new Section(Strain.ANSWER, 0, Backing.PICKED),
          new Section(Strain.BRIDGE, 1, Backing.STRUMMED),
          new Section(Strain.ANSWER, 0, Backing.RIPPLING),
          new Section(Strain.BREATH, 3, Backing.PICKED),
          new Section(Strain.MINOR_QUESTION, 1, Backing.SPARSE),
          new Section(Strain.MINOR_ANSWER, 1, Backing.PICKED),
          new Section(Strain.RUNNING_QUESTION, 2, Backing.STRUMMED),
          new Section(Strain.RUNNING_ANSWER, 2, Backing.STRUMMED),
          new Section(Strain.BRIDGE, 0, Backing.RIPPLING),
          new Section(Strain.ANSWER, 3, Backing.ROLLED),
          new Section(Strain.LULLABY, 1, Backing.SPARSE),
          new Section(Strain.LULLABY, 0, Backing.RIPPLING),
          new Section(Strain.BREATH, 0, Backing.SPARSE),
          new Section(Strain.QUESTION, 3, Backing.ROLLED),
          new Section(Strain.RUNNING_ANSWER, 0, Backing.SPARSE),
          new Section(Strain.MINOR_QUESTION, 2, Backing.STRUMMED),
          new Section(Strain.MINOR_ANSWER, 0, Backing.RIPPLING),
          new Section(Strain.RUNNING_QUESTION, 0, Backing.PICKED),
          new Section(Strain.BRIDGE, 3, Backing.PICKED),
          new Section(Strain.ANSWER, 0, Backing.STRUMMED),
          new Section(Strain.BREATH, 3, Backing.RIPPLING));

  /** Fills the long notes of the bridge. */
  private static final String ECHOES =
      ". . . . . . | . . C6 G5? E5 . | . . . . . . | . . A5 F5? D5 . | . . . . . . | . . C6? . . .";

  /** Goes under the answer when the band is full, mostly in sixths and thirds. */
  private static final String SECOND_VOICE =
      "C4 - A4 | G4 - E4 | F4 - C5 | Eb5 - C5 | D5 - Bb4 | G4 - Bb4 | C5 - Bb4 | A4 - -";

  private Waltz() {}

  static Score passage(int number) {
    Section section = FORM.get(number % FORM.size());
    Backing backing = section.backing();
    Chords chords = Chords.of(3, section.strain().chords);
    Score passage = Score.of(TEMPO, chords.beats()).swing(LILT);
    melody(passage, section, number / FORM.size());
    harmony(passage, chords, backing);
    return passage
        .reverb(0.3)
        .play(BASS, chords.bass("E2", 1, backing.bass), 0, 0.5, 0)
        .hit(Percussion.brush(4200, 0.2), bars(1, ". x x?"), 0, 0.13 * backing.drums, -0.2)
        .hit(Percussion.shaker(), bars(QUAVER, "x? . x x? x x?"), 0, 0.2 * backing.drums, 0.5);
  }

  private static void melody(Score passage, Section section, int round) {
    Lead lead = LEADS.get((section.lead() + round) % LEADS.size());
    passage.play(lead.instrument(), Phrase.of(QUAVER, section.strain().tune), 0, lead.gain(), 0.15);
    if (section.strain() == Strain.BRIDGE) {
      passage.play(KALIMBA, Phrase.of(QUAVER, ECHOES), 0, 0.7, 0.5);
    } else if (section.strain() == Strain.ANSWER) {
      passage.play(BELL, Phrase.of(QUAVER, ". . C6? F6 A6? ."), 21, 0.3, -0.55);
      if (section.backing().compareTo(Backing.RIPPLING) >= 0) {
        passage.play(ELECTRIC_PIANO, Phrase.of(1, SECOND_VOICE), 0, 0.27, -0.2);
      }
    }
  }

  private static void harmony(Score passage, Chords chords, Backing backing) {
    Phrase notes = chords.voiced("G3", QUAVER, backing.pattern);
    switch (backing) {
      case ROLLED -> passage.play(HARP, notes.strummed(0.09), 0, 0.5, -0.4);
      case RIPPLING -> passage.play(HARP, notes, 0, 0.55, -0.4);
      case STRUMMED -> passage.play(GUITAR, notes.strummed(0.025).ringing(0.7), 0, 0.48, -0.4);
      case SPARSE, PICKED -> passage.play(GUITAR, notes.ringing(1.1), 0, 0.75, -0.4);
    }
    passage.play(PAD, chords.voiced("A3", 3, "*"), 0, backing.pad, 0.4);
  }

  /** The drums drop out for the last bar, so that each tune takes a breath. */
  private static Phrase bars(double step, String bar) {
    return Phrase.rhythm(step, bar).times(7);
  }
}
