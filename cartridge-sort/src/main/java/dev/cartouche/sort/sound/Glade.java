package dev.cartouche.sort.sound;

import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.HARP;
import static dev.cartouche.kit.sound.Instruments.PAD;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Clip;
import dev.cartouche.kit.sound.Envelope;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.kit.sound.Waves;
import dev.cartouche.spi.Sound;
import java.util.Random;

/**
 * The music: sixteen slow bars in D major for harp and guitar, over birds and leaves. A pentatonic
 * tune is stated low, then climbs and settles on a suspension that leads back to its start.
 */
final class Glade {
  private static final double TEMPO = 64;

  private static final Chords CHORDS =
      Chords.of(
          4,
          "Dadd9 | Bm7 | Gmaj7 | Asus4 A | Dadd9 | F#m7 | Gmaj7 | Asus2"
              + " | Bm7 | Gmaj7 | D/F# | Em7 | Gmaj7 | F#m7 Bm7 | Em7 | A7sus4");

  private static final Phrase TUNE =
      Phrase.of(
          0.5,
          """
      F#5 - - A5? E5 - D5 -   | B4 - - - . D5? F#5 -  | A5 - - F#5? D5 - B4 -  | D5 - - - E5 - . .
      F#5 - - A5? B5! - A5 -  | E5 - - - . F#5? A5 -  | B5 - A5? F#5 D5 - F#5 - | E5 - - - . . A4? B4?
      D5 - F#5 - B5! - - A5?  | B5 - D6! - B5 - F#5 - | A5 - - - . F#5? E5 D5? | E5 - - - B4 - . .
      D5 - - F#5? A5 - B5 -   | A5! - E5 - F#5 - D5 - | B4 - - D5? E5 - G5 -   | E5 - - - D5 - . .
      """);

  private static final Phrase RIPPLE = Phrase.of(0.125, "A4? B4? D5? E5? A5? B5?");

  private Glade() {}

  static Sound compose() {
    Track track =
        Track.loop(TEMPO, CHORDS.beats())
            .play(HARP, TUNE.ringing(1).loosened(1), 0, 1, 0.2)
            .play(
                GUITAR,
                CHORDS.voiced("F#3", 0.5, ". 1 2? 3 4? - 3? 2?").ringing(1.3).loosened(2),
                0,
                0.46,
                -0.35)
            .play(HARP, CHORDS.bass("D2", 2, "1 5?").ringing(1).loosened(3), 0, 0.6, -0.05)
            .play(HARP, RIPPLE.ringing(1), 30.2, 0.3, 0.5)
            .play(HARP, RIPPLE.ringing(1), 63.1, 0.3, 0.5)
            .play(PAD, CHORDS.voiced("A3", 2, "*"), 0, 0.028, 0.1);
    Random random = new Random(5);
    for (double beat = 2; beat < CHORDS.beats(); beat += 3.5 + 4 * random.nextDouble()) {
      track.add(
          birdCall(random),
          beat,
          0.02 + 0.025 * random.nextDouble(),
          random.nextBoolean() ? 0.8 : -0.8);
    }
    track.reverb(2.6, 0.34);
    for (int gust = 0; gust < 8; gust++) {
      track.add(leaves(gust), gust * CHORDS.beats() / 8, 0.016, gust % 2 == 0 ? -0.6 : 0.6);
    }
    return track.toSound("music", 0.78);
  }

  /** A few quick whistles, each sliding up or down. */
  private static Clip birdCall(Random random) {
    double pitch = 2900 + 1500 * random.nextDouble();
    double slide = random.nextBoolean() ? 1.3 : 0.76;
    double length = 0.06 + 0.06 * random.nextDouble();
    Clip call = whistle(pitch, slide, length);
    int notes = 3 + random.nextInt(3);
    for (int note = 1; note < notes; note++) {
      call =
          call.plus(
              whistle(pitch * (1 - 0.03 * note), slide, length).gain(1 - 0.15 * note),
              note * 1.7 * length);
    }
    return call;
  }

  private static Clip whistle(double hertz, double slide, double seconds) {
    return Waves.glide(hertz, hertz * slide, seconds)
        .shaped(Envelope.swell(0.3 * seconds, 0.5 * seconds));
  }

  private static Clip leaves(int gust) {
    return Waves.noise(9.5, gust)
        .bandPass(2600 + 300 * (gust % 3), 0.7)
        .tremolo(5.3 + gust % 4, 0.3)
        .shaped(Envelope.swell(4, 5))
        .peak(1);
  }
}
