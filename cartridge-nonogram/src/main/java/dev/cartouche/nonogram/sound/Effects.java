package dev.cartouche.nonogram.sound;

import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.CHIP;
import static dev.cartouche.kit.sound.Instruments.ELECTRIC_PIANO;

import dev.cartouche.kit.sound.Percussion;
import dev.cartouche.kit.sound.Phrase;
import dev.cartouche.kit.sound.Pitch;
import dev.cartouche.kit.sound.Track;
import dev.cartouche.spi.Sound;
import java.util.List;
import java.util.function.Supplier;

/** The sound effects: wood, pencil and paper, in the key of the {@link LoFi} music. */
final class Effects {
  private Effects() {}

  static List<Supplier<Sound>> makers() {
    return List.of(
        Effects::fill,
        Effects::cross,
        Effects::erase,
        Effects::line,
        Effects::hint,
        Effects::error,
        Effects::click,
        Effects::win);
  }

  private static Sound fill() {
    return Track.effect()
        .add(Percussion.woodBlock(Pitch.hertz("Eb5")).lowPass(5200), 0, 1)
        .add(Percussion.thud(Pitch.hertz("Eb3")), 0, 0.25)
        .reverb(0.35, 0.1)
        .toSound("fill", 0.5);
  }

  /** Two strokes of a pencil, made rough by the grain of the paper. */
  private static Sound cross() {
    return Track.effect()
        .add(Percussion.brush(3400, 0.085).tremolo(140, 0.6), 0, 1, -0.1)
        .add(Percussion.brush(4600, 0.11).tremolo(170, 0.6), 0.085, 0.85, 0.1)
        .toSound("cross", 0.32);
  }

  private static Sound erase() {
    return Track.effect()
        .add(Percussion.brush(900, 0.12).lowPass(2200), 0, 1)
        .add(Percussion.woodBlock(Pitch.hertz("Bb3")), 0, 0.3)
        .toSound("erase", 0.28);
  }

  /** It starts a little late, so that it follows the knock of the cube that earned it. */
  private static Sound line() {
    return Track.effect()
        .add(BELL.play(Pitch.hertz("Bb5"), 0), 0.04, 1)
        .add(BELL.play(Pitch.hertz("Eb6"), 0), 0.045, 0.45)
        .reverb(1.1, 0.25)
        .toSound("line", 0.36);
  }

  private static Sound hint() {
    return Track.effect()
        .play(ELECTRIC_PIANO, Phrase.of(0.08, "Eb5 G5 Bb5 F6? - -"), 0, 1, 0)
        .reverb(1.1, 0.3)
        .toSound("hint", 0.36);
  }

  /** The knock an octave and a half up is what a small speaker plays of it. */
  private static Sound error() {
    return Track.effect()
        .add(Percussion.thud(92), 0, 1)
        .add(Percussion.woodBlock(233).lowPass(700), 0, 0.4)
        .add(Percussion.thud(78), 0.12, 0.55)
        .reverb(0.4, 0.1)
        .toSound("error", 0.6);
  }

  private static Sound click() {
    return Track.effect()
        .add(Percussion.woodBlock(Pitch.hertz("Bb5")), 0, 1)
        .reverb(0.25, 0.06)
        .toSound("click", 0.3);
  }

  /** Three voices of an old console climb through the flat sixth and seventh to E flat. */
  private static Sound win() {
    double step = 0.085;
    Phrase lead = Phrase.of(step, "Eb5 G5 Bb5 Eb6! - . B5 B5 B5 Db6 Db6 Db6 Eb6! - - - - -");
    Phrase second = Phrase.of(step, "Bb4 Eb5 G5 Bb5 - . Gb5 Gb5 Gb5 Ab5 Ab5 Ab5 G5 - - - - -");
    Phrase bass = Phrase.of(3 * step, "Eb3 Eb3 B2 Db3 Eb3 -");
    return Track.effect()
        .play(CHIP, lead, 0, 0.8, 0.15)
        .play(CHIP, second, 0, 0.45, -0.3)
        .play(CHIP, bass, 0, 0.55, 0)
        .reverb(0.9, 0.18)
        .toSound("win", 0.55);
  }
}
