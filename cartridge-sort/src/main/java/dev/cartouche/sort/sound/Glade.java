package dev.cartouche.sort.sound;

import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.HARP;
import static dev.cartouche.kit.sound.Instruments.PAD;

import dev.cartouche.kit.sound.Chords;
import dev.cartouche.kit.sound.Clip;
import dev.cartouche.kit.sound.Envelope;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Score;
import dev.cartouche.kit.sound.Waves;
import java.util.List;
import java.util.Random;

/**
 * The music: slow tunes in D major for harp and guitar, over birds and leaves. One plays the tune
 * while the other accompanies, and they change places each time round.
 */
final class Glade {
  static final double ROOM_SECONDS = 2.6;

  private static final double TEMPO = 64;
  private static final double QUAVER = 0.5;

  /** From the stillest to the fullest. */
  private enum Backing {
    ROLLED("* - - - *? - - -", "1 -", 0.04),
    SPARSE(". 1 - 3? 4 - 2? -", "1 -", 0),
    PICKED(". 1 2? 3 4? - 3? 2?", "1 5?", 0.028),
    FLOWING("1? 2? 3 4? 5 4? 3 2? | 1? 3? 2 4? 6 5? 4 3?", "1 5? | 1 8?", 0.036);

    final String pattern;
    final String bass;
    final double pad;

    Backing(String pattern, String bass, double pad) {
      this.pattern = pattern;
      this.bass = bass;
      this.pad = pad;
    }
  }

  private record Section(Strain strain, boolean harpLeads, Backing backing) {}

  private static final List<Section> FORM =
      List.of(
          new Section(Strain.THEME, true, Backing.PICKED),
          new Section(Strain.CLIMB, true, Backing.FLOWING),
          new Section(Strain.STREAM, false, Backing.PICKED),
          new Section(Strain.HOME, true, Backing.SPARSE),
          new Section(Strain.CLEARING, true, Backing.ROLLED),
          new Section(Strain.DUSK, false, Backing.ROLLED),
          new Section(Strain.HIGH_THEME, true, Backing.SPARSE),
          new Section(Strain.STREAM, true, Backing.FLOWING),
          new Section(Strain.DUSK, true, Backing.PICKED),
          new Section(Strain.THEME, false, Backing.ROLLED),
          new Section(Strain.CLIMB, false, Backing.PICKED),
          new Section(Strain.HOME, true, Backing.FLOWING),
          new Section(Strain.CLEARING, true, Backing.SPARSE));

  private Glade() {}

  static Score passage(int number) {
    Section section = FORM.get(number % FORM.size());
    Backing backing = section.backing();
    Chords chords = Chords.of(4, section.strain().chords);
    double beats = chords.beats();
    Phrase tune = Phrase.of(QUAVER, section.strain().tune);
    Phrase accompaniment = chords.voiced("F#3", QUAVER, backing.pattern).strummed(0.08);
    double gain = backing == Backing.ROLLED ? 0.42 : 0.56;

    Score passage = Score.of(TEMPO, beats);
    if (section.harpLeads() == (number / FORM.size() % 2 == 0)) {
      passage
          .play(HARP, tune, 0, 1.25, 0.2)
          .play(GUITAR, accompaniment.ringing(1.3), 0, gain, -0.35);
    } else {
      passage
          .play(GUITAR, tune.ringing(1.5), 0, 1.4, -0.2)
          .play(HARP, accompaniment, 0, gain, 0.35);
    }
    if (backing == Backing.FLOWING) {
      passage.play(BELL, chords.voiced("F#6", 2, ". . | . 2? | . . | . 1?"), 0, 0.16, 0.6);
    }
    if (number % 2 == 1) {
      passage.play(HARP, Phrase.of(0.125, "A4? B4? D5? E5? A5? B5?"), beats - 0.9, 0.34, 0.5);
    }
    passage
        .play(HARP, chords.bass("D2", 2, backing.bass), 0, 0.62, -0.05)
        .play(PAD, chords.voiced("A3", 2, "*"), 0, backing.pad, 0.1);
    outdoors(passage, beats, section.strain() == Strain.CLEARING ? 2 : 5, new Random(31L * number));
    return passage;
  }

  private static void outdoors(Score passage, double beats, double birdGap, Random random) {
    for (double beat = 2; beat < beats; beat += birdGap * (0.7 + random.nextDouble())) {
      double pan = random.nextBoolean() ? 0.8 : -0.8;
      long bird = random.nextLong();
      passage.add(() -> birdCall(new Random(bird)), beat, 0.03 + 0.035 * random.nextDouble(), pan);
    }
    passage.reverb(0.34);
    for (double beat = 1; beat < beats; beat += 1.5 + 3 * random.nextDouble()) {
      long gust = random.nextLong();
      passage.add(
          () -> leaves(gust),
          beat,
          0.012 + 0.018 * random.nextDouble(),
          1.4 * random.nextDouble() - 0.7);
    }
  }

  private static Clip leaves(long gust) {
    return Waves.noise(3, gust).bandPass(4200, 0.7).shaped(Envelope.swell(1.3, 1.7));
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
}
