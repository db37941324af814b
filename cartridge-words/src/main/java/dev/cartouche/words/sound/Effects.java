package dev.cartouche.words.sound;

import static dev.cartouche.kit.sound.Instruments.BELL;
import static dev.cartouche.kit.sound.Instruments.MARIMBA;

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
import java.util.Random;
import java.util.function.Supplier;

/** The sound effects: wood on felt, and chimes in the key of the {@link Tune}. */
final class Effects {
  private Effects() {}

  static List<Supplier<Sound>> makers() {
    return List.of(
        Effects::pickup,
        Effects::snap,
        Effects::correct,
        Effects::wrong,
        Effects::tick,
        Effects::shuffle,
        Effects::hint,
        Effects::nudge,
        Effects::click);
  }

  /** One hardwood tile clacks against its neighbour. */
  private static Sound pickup() {
    return Track.effect()
        .add(Percussion.woodBlock(1400), 0, 1)
        .add(Percussion.woodBlock(1870), 0.018, 0.45)
        .add(Percussion.woodBlock(700), 0, 0.3)
        .reverb(0.3, 0.08)
        .toSound("pickup", 0.45);
  }

  /** The knock on top keeps the thud audible on a small speaker. */
  private static Sound snap() {
    return Track.effect()
        .add(Percussion.thud(125), 0, 1)
        .add(Percussion.woodBlock(350), 0, 0.75)
        .add(Percussion.woodBlock(930), 0, 0.2)
        .reverb(0.3, 0.07)
        .toSound("snap", 0.65);
  }

  private static Sound correct() {
    double step = 0.075;
    return Track.effect()
        .play(BELL, Phrase.of(step, "Bb5 D6 F6 G6 Bb6!"), 0, 0.8, 0.2)
        .play(MARIMBA, Phrase.of(step, "Bb4 D5 F5 G5 Bb5+D6"), 0, 0.5, -0.25)
        .reverb(1.4, 0.3)
        .toSound("correct", 0.62);
  }

  /** Two reeds a little apart, which rattle against each other. */
  private static Sound wrong() {
    Clip buzzer =
        Waves.pulse(98, 0.42, 0.3)
            .plus(Waves.pulse(103.5, 0.42, 0.42))
            .lowPass(1100)
            .shaped(Envelope.swell(0.008, 0.09));
    return Track.effect().add(buzzer, 0, 1).reverb(0.3, 0.06).toSound("wrong", 0.42);
  }

  private static Sound tick() {
    Clip escapement =
        new Partials(0.07).add(2350, 1, 0.04).add(3720, 0.5, 0.025).add(1170, 0.5, 0.06).clip();
    return Track.effect().add(escapement, 0, 1).reverb(0.2, 0.06).toSound("tick", 0.42);
  }

  private static Sound shuffle() {
    Track track = Track.effect().add(Percussion.brush(1300, 0.3), 0, 0.3);
    Random random = new Random(5);
    for (int i = 0; i < 7; i++) {
      track.add(
          Percussion.woodBlock(1000 + random.nextInt(900)),
          0.036 * i + 0.02 * random.nextDouble(),
          0.4 + 0.5 * random.nextDouble(),
          random.nextDouble() - 0.5);
    }
    return track.reverb(0.3, 0.08).toSound("shuffle", 0.4);
  }

  /** A card is turned over. */
  private static Sound hint() {
    return Track.effect()
        .add(Percussion.brush(3000, 0.14), 0, 0.5)
        .play(BELL, Phrase.of(0.08, "F6? C7?"), 0.04, 0.7, 0.2)
        .reverb(0.9, 0.22)
        .toSound("hint", 0.32);
  }

  /** Nothing went wrong, but nothing happened. */
  private static Sound nudge() {
    return Track.effect()
        .add(MARIMBA.play(Pitch.hertz("F4"), 0).shaped(Envelope.strike(0.3)), 0, 1)
        .reverb(0.3, 0.08)
        .toSound("nudge", 0.3);
  }

  private static Sound click() {
    return Track.effect()
        .add(Percussion.woodBlock(Pitch.hertz("Bb5")), 0, 1)
        .reverb(0.25, 0.06)
        .toSound("click", 0.32);
  }
}
