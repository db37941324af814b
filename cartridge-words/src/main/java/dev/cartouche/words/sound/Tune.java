package dev.cartouche.words.sound;

import static dev.cartouche.kit.sound.Instruments.BASS;
import static dev.cartouche.kit.sound.Instruments.PIANO;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.spi.Sound;

/**
 * The music: a slow swing in B flat for piano, bass and brushes. Its thirty-two bars are a theme,
 * its answer, a bridge that falls by fifths, and the answer again, which turns back to the start.
 */
final class Tune {
  private static final double TEMPO = 112;
  private static final double SECTION = 32;
  private static final double QUAVER = 0.5;
  private static final double SWING = 0.65;

  private static final Chords CHANGES =
      Chords.of(
          4,
          """
          Bbmaj9   | G7b9       | Cm9      | F13
          Dm7      | G7b9       | Cm9      | F7b9
          Bbmaj9   | Fm9 Bb13   | Ebmaj9   | Ab13
          Dm7 G7b9 | Cm9 F13    | Bb6      | Am7b5 D7b9
          Gm9      | C13        | Fm9      | Bb13
          Ebmaj9   | Em7b5 A7b9 | Dm7 G7b9 | Cm9 F7b9
          Bbmaj9   | Fm9 Bb13   | Ebmaj9   | Ab13
          Dm7 G7b9 | Cm9 F13    | Bb6 G7b9 | Cm9 F7b9
          """);

  private static final Phrase THEME =
      Phrase.of(
          QUAVER,
          """
          . D5 F5 A5! - - G5 F5?       | Ab5 - F5? D5 - B4 - .
          . Eb5 G5 Bb5! - - G5 Eb5?    | D5 - - - . . C5? C#5?
          D5 F5? A5 C6! - A5 - F5?     | Ab5 - G5? F5 - D5 B4? D5?
          Eb5 - G5? D5 - - C5 Bb4?     | A4 - C5? Gb5 - Eb5? C5 .
          """);

  private static final Phrase ANSWER =
      Phrase.of(
          QUAVER,
          """
          . D5 F5 A5! - - G5 F5?       | Ab5 - C6? G5 - - F5 D5?
          . G5 Bb5 D6! - - Bb5 G5?     | F5 - - Gb5? F5 Eb5? C5 Eb5?
          F5 - A5? F5 Ab5 - F5? D5     | Eb5 - G5? Eb5 D5 - A4 C5?
          Bb4 - - - . . . .            | . . Eb5 C5? F#5 A5? C6 Eb6?
          """);

  private static final Phrase BRIDGE =
      Phrase.of(
          QUAVER,
          """
          D6! - - A5 - - Bb5 G5?       | A5 - - E5 - - . .
          C6! - - G5 - - Ab5 F5?       | G5 - - D5 - - . .
          . Bb4? D5 F5? G5 Bb5? D6 -   | Bb5 - G5? E5 C#5 E5? G5 Bb5?
          A5 - F5? D5 B4 D5? F5 Ab5?   | G5 - Eb5? D5 C5 A4? Gb4 .
          """);

  /** The answer with a second voice under its long notes, and a blue note near its end. */
  private static final Phrase REPRISE =
      Phrase.of(
          QUAVER,
          """
          . D5 F5 D5+A5 - - G5 F5?     | C5+Ab5 - C6? C5+G5 - - F5 D5?
          . G5 Bb5 G5+D6 - - Bb5 G5?   | C5+F5 - - Gb5? F5 Eb5? C5 Eb5?
          F5 A5? C6 A5? Ab5 - F5? D5   | Eb5 G5? Bb5 G5? Db5? D5 F5 C5?
          Bb4 - - - . . Ab5? F5?       | G5 - - Eb5? Gb5 - . .
          """);

  /** In two under the theme, then walking, with a step or a semitone into each new root. */
  private static final Phrase WALK =
      Phrase.of(
          1,
          """
          Bb1 - F2 -     | G2 - B1 -      | C2 - G2 -      | F2 - C2 Eb2?
          D2 - A2 -      | G2 - B1 -      | C2 - G2 Gb2?   | F2 Eb2 C2 A1
          Bb1 D2 F2 G2   | F2 Ab2 Bb2 D2  | Eb2 G2 Bb2 A2  | Ab2 Gb2 F2 Eb2
          D2 F2 G2 B1    | C2 Eb2 F2 A1   | Bb1 D2 F2 G2   | A2 Eb2 D2 F#2
          G2 F2 D2 Bb1   | C2 D2 E2 G2    | F2 Eb2 C2 A1   | Bb1 C2 D2 F2
          Eb2 G2 Bb2 F2  | E2 G2 A2 C#2   | D2 F2 G2 B1    | C2 Eb2 F2 A1
          Bb1 D2 F2 G2   | F2 Ab2 Bb2 D2  | Eb2 G2 Bb2 A2  | Ab2 Gb2 F2 Eb2
          D2 F2 G2 B1    | C2 Eb2 F2 A2   | Bb2 F2 G2 B1   | C2 Gb2 F2 A1
          """);

  /** Each bar sounds in both its halves, so that no change of chord goes unplayed. */
  private static final String COMPING =
      "* - - . . *? - . | . *? - . * - - . | * - - . *? - - . | *? - . . . * - .";

  private Tune() {}

  static Sound compose() {
    Phrase melody = THEME.then(ANSWER).then(BRIDGE).then(REPRISE);
    Phrase leftHand = CHANGES.voiced("F3", QUAVER, COMPING).swung(SWING).strummed(0.018);
    Phrase stir = Phrase.rhythm(1, "x? x x? x").times(32);
    Phrase ride = Phrase.rhythm(QUAVER, "x . x! x? x . x! x?").times(24);
    return Track.loop(TEMPO, 4 * SECTION)
        .play(PIANO, played(melody, 1), 0, 1, 0.18)
        .play(PIANO, leftHand.loosened(2), 0, 0.36, -0.25)
        .reverb(1.7, 0.24)
        .play(BASS, played(WALK, 3), 0, 0.56, 0)
        .hit(Percussion.brush(2800, 0.32), played(stir, 4), 0, 0.04, -0.35)
        .hit(Percussion.brush(7000, 0.12), played(ride, 5), SECTION, 0.04, 0.45)
        .toSound("music", 0.8);
  }

  private static Phrase played(Phrase written, long seed) {
    return written.swung(SWING).loosened(seed);
  }
}
