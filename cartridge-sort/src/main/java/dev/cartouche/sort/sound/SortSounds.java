package dev.cartouche.sort.sound;

import dev.cartouche.kit.sound.GameSounds;
import dev.cartouche.kit.sound.Performance;
import dev.cartouche.spi.Console;

/** Everything the game can be heard doing. Use it on the game thread. */
public final class SortSounds extends GameSounds {
  /**
   * The seconds from a move to its ball's landing. A drop's clack comes that far into its sound.
   */
  public static final double FLIGHT = 0.34;

  private static final double MUSIC_GAIN = 0.36;

  /** Makes the sounds in the background, and starts the music . */
  public SortSounds(Console console) {
    super(
        console, Knocks.makers(), new Performance(Glade.ROOM_SECONDS, Glade::passage), MUSIC_GAIN);
  }

  /** A ball is lifted. */
  public void select() {
    bank().play("select");
  }

  /** A lifted ball goes back down. */
  public void lower() {
    bank().play("lower");
  }

  /**
   * A ball sets off for a tube, where it will lie on so many others. A fuller tube rings higher.
   */
  public void drop(int height) {
    bank().play("drop", 1, 1 + 0.04 * (height - 1), 0);
  }

  /** The ball that is on its way will finish a tube. */
  public void cork() {
    bank().play("cork");
  }

  public void invalid() {
    bank().play("invalid");
  }
}
