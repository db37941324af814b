package dev.cartouche.sort.sound;

import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.HARP;
import static dev.cartouche.kit.sound.Instruments.MARIMBA;
import static dev.cartouche.sort.sound.SortSounds.FLIGHT;

import dev.cartouche.kit.sound.Clip;
import dev.cartouche.kit.sound.Envelope;
import dev.cartouche.kit.sound.Partials;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Pitch;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.kit.sound.Waves;
import dev.cartouche.spi.Sound;
import java.util.List;
import java.util.function.Supplier;

/** The sound effects: wood on wood and glass, in the key of the {@link Glade}. */
final class Knocks {
  private Knocks() {}

  static List<Supplier<Sound>> makers() {
    return List.of(
        () -> tok("select", "A5", 0.5),
        () -> tok("lower", "D5", 0.32),
        () -> tok("click", "E5", 0.3),
        Knocks::drop,
        Knocks::cork,
        Knocks::invalid,
        Knocks::hint,
        Knocks::win);
  }

  private static Sound tok(String name, String note, double peak) {
    double hertz = Pitch.hertz(note);
    return Track.effect()
        .add(MARIMBA.play(hertz, 0).shaped(Envelope.strike(0.45)), 0, 1)
        .add(Percussion.woodBlock(hertz), 0, 0.3)
        .reverb(0.5, 0.12)
        .toSound(name, peak);
  }

  /** A breath of air, then the clack, the ring of the glass and one small bounce. */
  private static Sound drop() {
    Clip air =
        Waves.noise(FLIGHT, 3).bandPass(1300, 1.2).shaped(Envelope.swell(0.14, 0.18)).peak(1);
    Clip glass = new Partials(0.3).add(2350, 1, 0.22).add(3960, 0.5, 0.12).clip();
    return Track.effect()
        .add(air, 0, 0.05)
        .add(Percussion.woodBlock(1180), FLIGHT, 1)
        .add(Percussion.woodBlock(590), FLIGHT, 0.55)
        .add(glass, FLIGHT, 0.07)
        .add(Percussion.woodBlock(1320), FLIGHT + 0.13, 0.22)
        .reverb(0.45, 0.12)
        .toSound("drop", 0.66);
  }

  private static Sound cork() {
    return Track.effect()
        .add(Waves.glide(280, 760, 0.07).shaped(Envelope.of(0.004, 0.14, 0, 0.02)), FLIGHT + 0.2, 1)
        .play(HARP, Phrase.of(0.07, "A4 D5 A5"), FLIGHT + 0.24, 0.5, 0.1)
        .reverb(1, 0.22)
        .toSound("cork", 0.4);
  }

  private static Sound invalid() {
    return Track.effect()
        .add(Percussion.thud(110), 0, 1)
        .add(Percussion.woodBlock(220).lowPass(500), 0, 0.5)
        .reverb(0.3, 0.08)
        .toSound("invalid", 0.5);
  }

  private static Sound hint() {
    return Track.effect()
        .play(HARP, Phrase.of(0.08, "E5? A5 E6?"), 0, 1, -0.2)
        .play(BELL, Phrase.of(0.08, ". . A6?"), 0, 0.3, 0.3)
        .reverb(1.2, 0.3)
        .toSound("hint", 0.36);
  }

  /** D major, climbing from the moment that the last ball lands. */
  private static Sound win() {
    return Track.effect()
        .play(BELL, Phrase.of(0.11, "D5 F#5 A5 D6 F#6 A6 D7!"), FLIGHT + 0.1, 0.6, 0.25)
        .play(HARP, Phrase.of(0.11, "D4 F#4 A4 D5 F#5 A5 D6!"), FLIGHT + 0.1, 0.7, -0.25)
        .reverb(1.9, 0.35)
        .toSound("win", 0.72);
  }
}
