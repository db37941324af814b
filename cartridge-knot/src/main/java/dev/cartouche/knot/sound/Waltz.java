package dev.cartouche.knot.sound;

import static dev.cartouche.kit.sound.Instruments.BASS;
import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.ELECTRIC_PIANO;
import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.KALIMBA;
import static dev.cartouche.kit.sound.Instruments.PAD;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.spi.Sound;

/**
 * The music: a minute's waltz in F major for kalimba and guitar. Its four sections of eight bars
 * are a question, its answer, a bridge, and the answer again with the whole band.
 */
final class Waltz {
  private static final double TEMPO = 96;
  private static final double SECTION = 24;
  private static final double QUAVER = 0.5;
  private static final double LILT = 0.56;

  private static final Chords QUESTION_CHORDS =
      Chords.of(3, "F | C/E | Dm7 | Am7 | Bbmaj7 | F/A | Gm7 | C7sus4 C7sus4 C7");
  private static final Chords ANSWER_CHORDS =
      Chords.of(3, "F | C/E | Dm7 | F7/C | Bb6 | Bbm6 | F/C F/C C7 | F");
  private static final Chords BRIDGE_CHORDS =
      Chords.of(3, "Bbmaj7 | C | Am7 | Dm7 | Gm7 | Am7 | Bbmaj7 | C7");

  private static final Phrase QUESTION =
      Phrase.of(
          QUAVER,
          """
          A4 - C5 - F5! -    | E5 - - D5? C5 -  | D5 - F5 - A5! -   | G5 - - - E5 -
          F5 - - G5? F5 D5?  | C5 - - - A4 -    | Bb4 - D5 - F5 D5? | C5 - - - . G4?
          """);
  private static final Phrase ANSWER =
      Phrase.of(
          QUAVER,
          """
          A4 - C5 - F5! -    | G5 - - E5? C5 -  | D5 - F5 - A5 -    | C6! - - - A5 -
          Bb5 - - A5? F5 D5? | Db5 - F5 - G5 -  | A5 - - F5? E5 G5? | F5 - - - . .
          """);
  private static final Phrase BRIDGE =
      Phrase.of(
          QUAVER,
          """
          D5 - - - F5 A5?    | G5! - - - - .    | C5 - - - E5 G5?   | F5! - - - - .
          Bb4 - - - D5 F5?   | E5 - - - G5 -    | A5! - - F5? D5 -  | E5 - D5 - Bb4 -
          """);

  /** The kalimba fills the long notes of the bridge. */
  private static final Phrase ECHOES =
      Phrase.of(
          QUAVER,
          """
          . . . . . .        | . . C6 G5? E5 .  | . . . . . .       | . . A5 F5? D5 .
          . . . . . .        | . . C6? . . .    | . . . . . .       | . . . . . .
          """);

  /** A second voice under the last answer, mostly in sixths and thirds. */
  private static final Phrase SECOND_VOICE =
      Phrase.of(
          1, "C4 - A4 | G4 - E4 | F4 - C5 | Eb5 - C5 | D5 - Bb4 | G4 - Bb4 | C5 - Bb4 | A4 - -");

  private static final Phrase SPARKLE = Phrase.of(QUAVER, ". . C6? F6 A6? .");

  private Waltz() {}

  static Sound compose() {
    Track track = Track.loop(TEMPO, 4 * SECTION);
    melody(track);
    harmony(track);
    track.reverb(2.1, 0.3);
    rhythm(track);
    return track.toSound("music", 0.8);
  }

  private static void melody(Track track) {
    // A kalimba is never damped, so one length for every note saves rendering each several times.
    track
        .play(KALIMBA, played(QUESTION.then(ANSWER).ringing(1), 1), 0, 1, 0.15)
        .play(ELECTRIC_PIANO, played(BRIDGE, 2), 2 * SECTION, 0.7, -0.1)
        .play(KALIMBA, played(ECHOES.then(ANSWER).ringing(1), 3), 2 * SECTION, 1, 0.25)
        .play(ELECTRIC_PIANO, played(SECOND_VOICE, 4), 3 * SECTION, 0.34, -0.2)
        .play(BELL, played(SPARKLE, 5), 2 * SECTION - 3, 0.24, 0.55)
        .play(BELL, played(SPARKLE, 6), 4 * SECTION - 3, 0.24, -0.55);
  }

  private static void harmony(Track track) {
    String picking = "1 2? 3 4? 3 2?";
    Phrase picked =
        QUESTION_CHORDS
            .voiced("G3", QUAVER, "1 - 2 3? 4 -")
            .then(ANSWER_CHORDS.voiced("G3", QUAVER, picking));
    Phrase strummed = BRIDGE_CHORDS.voiced("G3", 1, ". * *?").strummed(0.025);
    Phrase reprise = ANSWER_CHORDS.voiced("G3", QUAVER, picking);
    track
        .play(GUITAR, played(picked.ringing(1.1), 7), 0, 0.62, -0.4)
        .play(GUITAR, played(strummed.ringing(0.7), 8), 2 * SECTION, 0.4, -0.4)
        .play(GUITAR, played(reprise.ringing(1.1), 9), 3 * SECTION, 0.58, -0.4)
        .play(PAD, ANSWER_CHORDS.voiced("A3", 3, "*"), SECTION, 0.045, 0.4)
        .play(PAD, BRIDGE_CHORDS.voiced("A3", 3, "*"), 2 * SECTION, 0.075, 0.4)
        .play(PAD, ANSWER_CHORDS.voiced("A3", 3, "*"), 3 * SECTION, 0.06, 0.4);
  }

  private static void rhythm(Track track) {
    Phrase answer = ANSWER_CHORDS.bass("E2", 1, "1 - - | 1 - 1?");
    Phrase bass =
        QUESTION_CHORDS
            .bass("E2", 1, "1 - -")
            .then(answer)
            .then(BRIDGE_CHORDS.bass("E2", 1, "1 - 5?"))
            .then(answer);
    Phrase brushes = Phrase.rhythm(1, ". x x?").times(24);
    Phrase shakes = Phrase.rhythm(QUAVER, "x? . x x? x x?").times(15);
    track
        .play(BASS, played(bass, 10), 0, 0.62, 0)
        .hit(Percussion.brush(3200, 0.2), played(brushes, 11), SECTION, 0.05, -0.2)
        .hit(Percussion.shaker(), played(shakes, 12), 2 * SECTION, 0.07, 0.5);
  }

  private static Phrase played(Phrase written, long seed) {
    return written.swung(LILT).loosened(seed);
  }
}
