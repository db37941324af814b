package dev.cartouche.words.sound;

import dev.cartouche.kit.sound.Performance;
import dev.cartouche.kit.sound.Pitch;
import dev.cartouche.kit.sound.SoundBank;
import dev.cartouche.spi.Console;

/** The game's sounds and music. Use it on the game thread. */
public final class WordsSounds {
  private static final double MUSIC_GAIN = 0.32;

  private final SoundBank bank;

  /** Makes the sounds in the background, and starts the music . */
  public WordsSounds(Console console) {
    bank = new SoundBank(console, Effects.makers());
    bank.perform(new Performance(Tune.ROOM_SECONDS, Tune::passage), MUSIC_GAIN);
  }

  public void play(Cue cue) {
    play(cue, 0);
  }

  /** Plays a cue so many semitones higher. */
  public void play(Cue cue, double semitones) {
    bank.play(cue.soundName(), 1, Pitch.ratio(semitones), 0);
  }
}
