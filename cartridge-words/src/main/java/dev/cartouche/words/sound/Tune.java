package dev.cartouche.words.sound;

import static dev.cartouche.kit.sound.Instruments.BASS;
import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.PIANO;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Score;
import java.util.List;

/**
 * The music: a slow swing in B flat for piano, guitar, bass and brushes. They play a song of
 * thirty-two bars, a solo on it, two choruses of blues, and the song again as a ballad that picks
 * up. Piano and guitar change places each time round.
 */
final class Tune {
  static final double ROOM_SECONDS = 1.7;

  private static final double TEMPO = 112;
  private static final double QUAVER = 0.5;
  private static final double SWING = 0.65;

  /**
   * From the stillest to the fullest. The comping sounds in both halves of each bar, so that no
   * change of chord goes unplayed.
   */
  private enum Feel {
    BALLAD("* - - - *? - - -", false, 0),
    IN_TWO("* - - . . *? - . | . *? - . * - - . | * - - . *? - - . | *? - . . . * - .", false, 0.5),
    WALKING("* - . . . *? - . | . * - . *? - . . | . . * - . *? - . | * - - . *? . . .", true, 0.8),
    DRIVING("*? . * . *? . * .", true, 1);

    final String comping;
    final boolean walks;
    final double cymbal;

    Feel(String comping, boolean walks, double cymbal) {
      this.comping = comping;
      this.walks = walks;
      this.cymbal = cymbal;
    }
  }

  private record Section(Strain strain, boolean pianoLeads, Feel feel) {}

  private static final List<Section> FORM =
      List.of(
          new Section(Strain.THEME, true, Feel.IN_TWO),
          new Section(Strain.ANSWER, true, Feel.IN_TWO),
          new Section(Strain.BRIDGE, true, Feel.WALKING),
          new Section(Strain.REPRISE, true, Feel.WALKING),
          new Section(Strain.SOLO_OPENING, true, Feel.WALKING),
          new Section(Strain.SOLO_CLIMB, true, Feel.DRIVING),
          new Section(Strain.SOLO_BRIDGE, true, Feel.DRIVING),
          new Section(Strain.SOLO_CLOSE, true, Feel.WALKING),
          new Section(Strain.BREAK, false, Feel.WALKING),
          new Section(Strain.RIFF, false, Feel.WALKING),
          new Section(Strain.SHOUT, true, Feel.DRIVING),
          new Section(Strain.BREAK, false, Feel.BALLAD),
          new Section(Strain.THEME, false, Feel.BALLAD),
          new Section(Strain.ANSWER, false, Feel.BALLAD),
          new Section(Strain.SOLO_BRIDGE, false, Feel.IN_TWO),
          new Section(Strain.SOLO_CLOSE, true, Feel.IN_TWO),
          new Section(Strain.SOLO_OPENING, false, Feel.IN_TWO),
          new Section(Strain.ANSWER, true, Feel.WALKING),
          new Section(Strain.BRIDGE, true, Feel.DRIVING),
          new Section(Strain.REPRISE, true, Feel.DRIVING),
          new Section(Strain.BREAK, false, Feel.IN_TWO));

  private Tune() {}

  static Score passage(int number) {
    Section section = FORM.get(number % FORM.size());
    Feel feel = section.feel();
    Changes changes = section.strain().changes;
    Chords chords = Chords.of(4, changes.chords);
    Phrase melody = Phrase.of(QUAVER, section.strain().tune);
    Phrase comping = chords.voiced("F3", QUAVER, feel.comping).strummed(0.018);
    Phrase bass = feel.walks ? Phrase.of(1, changes.walk) : chords.bass("A1", 2, "1 1? | 1 5?");
    int bars = (int) chords.beats() / 4;

    Score passage = Score.of(TEMPO, chords.beats()).swing(SWING);
    if (section.pianoLeads() == (number / FORM.size() % 2 == 0)) {
      passage.play(PIANO, melody, 0, 1.05, 0.18);
    } else {
      passage.play(GUITAR, melody, 0, 1.15, -0.1);
    }
    return passage
        .play(feel == Feel.DRIVING ? GUITAR : PIANO, comping, 0, 0.42, -0.3)
        .reverb(0.24)
        .play(BASS, bass, 0, 0.54, 0)
        .hit(Percussion.brush(3600, 0.32), Phrase.rhythm(1, "x? x").times(2 * bars), 0, 0.08, -0.35)
        .hit(
            Percussion.brush(7500, 0.14),
            Phrase.rhythm(QUAVER, "x . x! x?").times(2 * bars),
            0,
            0.13 * feel.cymbal,
            0.45);
  }
}
