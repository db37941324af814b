package dev.cartouche.knot.sound;

import static dev.cartouche.kit.sound.Instruments.BASS;
import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.GUITAR;
import static dev.cartouche.kit.sound.Instruments.HARP;
import static dev.cartouche.kit.sound.Instruments.KALIMBA;
import static dev.cartouche.kit.sound.Instruments.MARIMBA;

import dev.cartouche.kit.sound.Envelope;
import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Pitch;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.kit.sound.Waves;
import dev.cartouche.spi.Sound;
import java.util.List;
import java.util.function.Supplier;

/** The sound effects: wood and rope, tuned to the key of the {@link Waltz}. */
final class Effects {
  private Effects() {}

  static List<Supplier<Sound>> makers() {
    return List.of(
        Effects::pickup,
        Effects::drop,
        Effects::cancel,
        Effects::click,
        Effects::hint,
        Effects::free,
        Effects::win);
  }

  /** A loop of rope slips up its peg and pops off. */
  private static Sound pickup() {
    return Track.effect()
        .add(Percussion.brush(1900, 0.09), 0, 0.22)
        .add(Waves.glide(350, 900, 0.13).shaped(Envelope.of(0.012, 0.22, 0, 0.04)), 0.01, 1)
        .add(Percussion.woodBlock(Pitch.hertz("C6")), 0, 0.22)
        .reverb(0.4, 0.12)
        .toSound("pickup", 0.45);
  }

  /** The ring knocks on the board and the rope twangs taut. */
  private static Sound drop() {
    return Track.effect()
        .add(Percussion.woodBlock(Pitch.hertz("C5")), 0, 1)
        .add(Percussion.thud(150), 0, 0.5)
        .add(GUITAR.play(Pitch.hertz("F3"), 0.06), 0.015, 0.35)
        .add(Percussion.woodBlock(Pitch.hertz("F5")), 0.055, 0.2)
        .reverb(0.45, 0.14)
        .toSound("drop", 0.62);
  }

  /** Two soft notes step down: nothing went wrong, but nothing happened. */
  private static Sound cancel() {
    return Track.effect()
        .add(MARIMBA.play(Pitch.hertz("A4"), 0).shaped(Envelope.strike(0.4)), 0, 0.8)
        .add(MARIMBA.play(Pitch.hertz("F4"), 0).shaped(Envelope.strike(0.6)), 0.085, 1)
        .add(Percussion.brush(1100, 0.14), 0, 0.12)
        .reverb(0.4, 0.12)
        .toSound("cancel", 0.34);
  }

  private static Sound click() {
    return Track.effect()
        .add(Percussion.woodBlock(Pitch.hertz("A5")), 0, 1)
        .add(Percussion.woodBlock(Pitch.hertz("A4")), 0, 0.4)
        .reverb(0.3, 0.08)
        .toSound("click", 0.4);
  }

  private static Sound hint() {
    return Track.effect()
        .play(BELL, Phrase.of(0.09, "C6? ."), 0, 1, -0.3)
        .play(BELL, Phrase.of(0.09, "G6? C7?"), 0.09, 0.9, 0.3)
        .play(KALIMBA, Phrase.of(0.09, "C5 G5"), 0, 0.5, 0)
        .reverb(1.2, 0.3)
        .toSound("hint", 0.38);
  }

  /** Only roots and fifths, which stay in the key as a chain carries them up the scale. */
  private static Sound free() {
    return Track.effect()
        .add(Waves.glide(260, 700, 0.09).shaped(Envelope.of(0.005, 0.16, 0, 0.03)), 0, 0.6)
        .add(Percussion.brush(2200, 0.3), 0, 0.1)
        .play(MARIMBA, Phrase.of(0.055, "F4 C5 F5!"), 0.01, 0.7, -0.2)
        .play(KALIMBA, Phrase.of(0.055, "F5 C6?"), 0.12, 0.5, 0.3)
        .reverb(1.1, 0.28)
        .toSound("free", 0.55);
  }

  /** The waltz's first three notes, then a climb through B flat and C to a rolled F major. */
  private static Sound win() {
    double step = 0.115;
    Phrase fanfare = Phrase.of(step, "A4 C5 F5! - D5+F5 F5+Bb5 E5+G5 G5+C6 F5+A5+F6!");
    Phrase strums = Phrase.of(2 * step, ". F3+A3+C4 F3+Bb3+D4 G3+C4+E4").strummed(0.012);
    Phrase roll = Phrase.of(1, "F3+C4+F4+A4+C5+F5").strummed(0.028);
    return Track.effect()
        .play(MARIMBA, fanfare, 0, 0.8, 0.15)
        .play(GUITAR, strums, 0, 0.35, -0.4)
        .play(HARP, roll, 8 * step, 0.36, -0.3)
        .play(BELL, Phrase.of(0.09, "F6 . A6? C7? F7?"), 8 * step, 0.35, 0.45)
        .reverb(1.7, 0.35)
        .play(BASS, Phrase.of(2 * step, ". F2 Bb2 C3 F2! - - - - -"), 0, 0.45, 0)
        .toSound("win", 0.75);
  }
}
