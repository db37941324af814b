package dev.cartouche.nonogram.sound;

import static dev.cartouche.kit.sound.Instruments.BASS;
import static dev.cartouche.kit.sound.Instruments.ELECTRIC_PIANO;
import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.PIANO;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Clip;
import dev.cartouche.kit.sound.Envelope;
import dev.cartouche.kit.sound.Instrument;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.kit.sound.Waves;
import dev.cartouche.spi.Sound;
import java.util.SplittableRandom;

/**
 * The music: sixteen slow, swung bars in E flat for electric piano, a muffled upright and dusty
 * drums. The first eight walk down from the subdominant, and the rest turn for home.
 */
final class LoFi {
  private static final double TEMPO = 68;
  private static final double SECTION = 32;
  private static final double QUAVER = 0.5;
  private static final double SWING = 0.6;
  private static final int CRACKLES = 170;

  private static final Instrument KEYS =
      (hertz, seconds) -> ELECTRIC_PIANO.play(hertz, seconds).tremolo(3.4, 0.22).lowPass(2400);
  private static final Instrument FELT =
      (hertz, seconds) -> PIANO.play(hertz, seconds).lowPass(2600);

  private static final Chords CHORDS =
      Chords.of(
          4,
          """
          Abmaj9 | Gm7 | Fm9    | Ebmaj9 | Abmaj9 | Gm7 C7b9 | Fm9 | Bb7sus4 Bb13
          Cm9    | F9  | Abmaj9 | Gm7    | Abmaj9 | Abm6     | Gm7 Cm9 | Fm9 Bb13
          """);

  private static final Phrase TUNE =
      Phrase.of(
          QUAVER,
          """
          . . C5 Eb5? G5! - - -    | F5 - - D5? Bb4 - - -    | . . Ab4 C5? Eb5 - G5 F5?
          D5 - - - Bb4? - . .      | . . C5 Eb5? G5 - Bb5! - | F5 - - D5? E5 - G5 -
          Ab5! - - G5? Eb5 - C5 -  | Eb5 - - - D5 - . .      | . G5 - Eb5? D5 - Eb5 G5?
          A5! - - G5? F5 - - -     | . G5 - Eb5? C5 - Eb5 G5? | Bb5! - - - F5 - - -
          . . C6 Bb5? G5 - Eb5 -   | F5 - - Eb5? B4 - - -    | Bb4 - D5 F5? Eb5 - D5 -
          C5 - - - . . . .
          """);

  /** The guitar speaks where the tune draws breath. */
  private static final Phrase REPLIES =
      Phrase.of(
          QUAVER,
          """
          . . . . . . . . | . . . . . G4? F4 -    | . . . . . . . . | . . . . . G4? F4 Eb4?
          . . . . . . . . | . . . . . . . .       | . . . . . . . . | . . . . . F4? G4 Bb4?
          . . . . . . . . | . . . . . C5? A4 -    | . . . . . . . . | . . D5? . . Bb4? G4 -
          . . . . . . . . | . . . . . Ab4? F4 -   | . . . . . . . . | . . Ab4? G4 F4 - G4? Bb4?
          """);

  private LoFi() {}

  static Sound compose() {
    Track track = Track.loop(TEMPO, 2 * SECTION);
    Phrase chords = CHORDS.voiced("G3", QUAVER, "* - - - - *? - -").strummed(0.03);
    track
        .play(KEYS, played(chords, 1), 0, 0.3, -0.25)
        .play(FELT, played(TUNE.ringing(1.6), 2), 0, 0.85, 0.2)
        .play(GUITAR, played(REPLIES.ringing(1), 3), 0, 0.5, 0.5)
        .reverb(1.9, 0.3)
        .play(BASS, played(CHORDS.bass("E2", QUAVER, "1 - - 1? 1? - 5? ."), 4), 0, 0.55, 0);
    drums(track);
    dust(track);
    return track.toSound("music", 0.8);
  }

  private static void drums(Track track) {
    Phrase kick = Phrase.rhythm(QUAVER, "x . . x? . x . . | x . . . . x . x?").times(8);
    Phrase snare = Phrase.rhythm(1, ". x . x").times(16);
    Phrase hats = Phrase.rhythm(QUAVER, "x x? x x? x x? x x?").times(16);
    Clip rim = Percussion.snare().lowPass(3000).plus(Percussion.woodBlock(620).gain(0.35));
    track
        .hit(Percussion.thud(58), played(kick, 5), 0, 0.6, 0)
        .hit(rim, played(snare, 6), 0.02, 0.24, -0.1)
        .hit(Percussion.hat().lowPass(7000), played(hats, 7), 0, 0.1, 0.35);
  }

  /** The ticks of a worn record. */
  private static void dust(Track track) {
    SplittableRandom random = new SplittableRandom(8);
    for (int i = 0; i < CRACKLES; i++) {
      Clip tick =
          Waves.noise(0.006, i)
              .bandPass(random.nextDouble(1500, 4200), 1)
              .shaped(Envelope.strike(0.006))
              .peak(1);
      double loudness = 0.008 + 0.035 * Math.pow(random.nextDouble(), 4);
      track.add(
          tick, random.nextDouble(0.1, 2 * SECTION - 0.1), loudness, random.nextDouble(-1, 1));
    }
  }

  private static Phrase played(Phrase written, long seed) {
    return written.swung(SWING).loosened(seed);
  }
}
