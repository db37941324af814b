package dev.cartouche.kit.sound;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Sound;
import java.util.List;
import java.util.function.Supplier;

/**
 * The base of a class with a method for each thing that a game can be heard doing. It has those
 * that most puzzles share, each of which needs an effect of its name. Use it on the game thread.
 */
public abstract class GameSounds {
  private final SoundBank bank;

  /** Makes the effects in the background, and performs the music at this gain. It needs SPI 1.1. */
  protected GameSounds(
      Console console, List<Supplier<Sound>> effects, Performance music, double gain) {
    bank = new SoundBank(console, effects);
    bank.perform(music, gain);
  }

  /** Makes the sounds in the background, and starts a loop at this gain once it is ready. */
  protected GameSounds(
      Console console, Supplier<List<Sound>> makeEffects, Supplier<Sound> compose, double gain) {
    bank = new SoundBank(console, makeEffects);
    bank.music(compose, gain);
  }

  /** A button is pressed. */
  public final void click() {
    bank.play("click");
  }

  /** A hint appears. */
  public final void hint() {
    bank.play("hint");
  }

  /** The level is won. */
  public final void win() {
    bank.play("win");
  }

  /** Plays the game's other effects. */
  protected final SoundBank bank() {
    return bank;
  }
}
