package dev.cartouche.nonogram.sound;

import static dev.cartouche.kit.sound.Instruments.BASS;
import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.ELECTRIC_PIANO;
import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.PIANO;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Clip;
import dev.cartouche.kit.sound.Envelope;
import dev.cartouche.kit.sound.Instrument;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Score;
import dev.cartouche.kit.sound.Waves;
import java.util.List;
import java.util.Random;

/**
 * The music: slow, swung tunes in E flat for electric piano, an upright and dusty drums, which come
 * and go. Each time round, the tunes pass to other instruments.
 */
final class LoFi {
  static final double ROOM_SECONDS = 1.9;

  private static final double TEMPO = 68;
  private static final double QUAVER = 0.5;
  private static final double SWING = 0.6;

  private static final Instrument KEYS =
      (hertz, seconds) -> ELECTRIC_PIANO.play(hertz, seconds).tremolo(3.4, 0.25);

  private record Lead(Instrument instrument, double gain) {}

  private static final List<Lead> LEADS =
      List.of(new Lead(PIANO, 1.2), new Lead(BELL, 0.65), new Lead(GUITAR, 1.25));

  /** From the stillest to the fullest. Each is a bar of keys, bass, kick, snare and hat. */
  private enum Groove {
    STILL("* - - - *? - - -", "1 - - - 1? - - -", ".", ".", ". . x? . . . x? ."),
    HALF_TIME(
        "1 2? 3 4? *? - - -",
        "1 - - - 1? - - 5?",
        "x . . . . . . x?",
        ". . . . x . . .",
        "x . x x? x . x ."),
    STEADY(
        "* - - - - *? - -",
        "1 - - 1? 1? - 5? .",
        "x . . x? . x . .",
        ". . x . . . x .",
        "x x? x x? x x? x x?"),
    PUSHING(
        "* - . *? . *? - .",
        "1 - 8? 5? 1 - . 1?",
        "x . . . x? x . x?",
        ". . x . . . x x?",
        "x x? x x! x x? x x!");

    final String keys;
    final String bass;
    final String kick;
    final String snare;
    final String hat;

    Groove(String keys, String bass, String kick, String snare, String hat) {
      this.keys = keys;
      this.bass = bass;
      this.kick = kick;
      this.snare = snare;
      this.hat = hat;
    }
  }

  /** The lead is a place in {@link #LEADS}. */
  private record Section(Strain strain, int lead, Groove groove) {}

  private static final List<Section> FORM =
      List.of(
          new Section(Strain.DESCENT, 0, Groove.HALF_TIME),
          new Section(Strain.TURN, 0, Groove.STEADY),
          new Section(Strain.WINDOW, 2, Groove.STEADY),
          new Section(Strain.HIGH_DESCENT, 0, Groove.PUSHING),
          new Section(Strain.BREAK, 0, Groove.STILL),
          new Section(Strain.RAIN, 1, Groove.STILL),
          new Section(Strain.RAIN, 0, Groove.STEADY),
          new Section(Strain.DESCENT, 2, Groove.STEADY),
          new Section(Strain.TURN, 1, Groove.PUSHING),
          new Section(Strain.BREAK, 0, Groove.STEADY),
          new Section(Strain.WINDOW, 0, Groove.HALF_TIME),
          new Section(Strain.HIGH_DESCENT, 1, Groove.STEADY),
          new Section(Strain.TURN, 0, Groove.STILL));

  private LoFi() {}

  static Score passage(int number) {
    Section section = FORM.get(number % FORM.size());
    Strain strain = section.strain();
    Groove groove = section.groove();
    Lead lead = LEADS.get((section.lead() + number / FORM.size()) % LEADS.size());
    Chords chords = Chords.of(4, strain.chords);
    Score passage =
        Score.of(TEMPO, chords.beats())
            .swing(SWING)
            .play(KEYS, chords.voiced("G3", QUAVER, groove.keys).strummed(0.03), 0, 0.25, -0.25)
            .play(
                lead.instrument(),
                Phrase.of(QUAVER, strain.tune).ringing(1.6),
                0,
                lead.gain(),
                0.2);
    String[] replies = strain.replies.split("\\|", -1);
    for (int i = 0; i < replies.length; i++) {
      passage.play(GUITAR, Phrase.of(QUAVER, replies[i]).ringing(1), 8 * i + 6, 0.6, 0.5);
    }
    passage.reverb(0.3).play(BASS, chords.bass("E2", QUAVER, groove.bass), 0, 0.48, 0);
    drums(passage, groove, (int) chords.beats() / 4);
    dust(passage, chords.beats(), new Random(31L * number));
    return passage;
  }

  /** The kick drops out for the last bar, so that the next tune lands. */
  private static void drums(Score passage, Groove groove, int bars) {
    Clip rim = Percussion.snare().plus(Percussion.woodBlock(620).gain(0.35));
    passage
        .hit(Percussion.thud(58), Phrase.rhythm(QUAVER, groove.kick).times(bars - 1), 0, 0.5, 0)
        .hit(rim, Phrase.rhythm(QUAVER, groove.snare).times(bars), 0.02, 0.42, -0.1)
        .hit(Percussion.hat(), Phrase.rhythm(QUAVER, groove.hat).times(bars), 0, 0.26, 0.35);
  }

  /** The ticks of a worn record. */
  private static void dust(Score passage, double beats, Random random) {
    for (double beat = 0.1; beat < beats; beat += 0.75 * random.nextDouble()) {
      long seed = random.nextLong();
      double hertz = 1500 + 3500 * random.nextDouble();
      double loudness = 0.008 + 0.035 * StrictMath.pow(random.nextDouble(), 4);
      passage.add(() -> tick(seed, hertz), beat, loudness, 2 * random.nextDouble() - 1);
    }
  }

  private static Clip tick(long seed, double hertz) {
    return Waves.noise(0.006, seed).bandPass(hertz, 1).shaped(Envelope.strike(0.006)).peak(1);
  }
}
