package dev.cartouche.nonogram.sound;

import dev.cartouche.kit.sound.GameSounds;
import dev.cartouche.kit.sound.Performance;
import dev.cartouche.kit.sound.Pitch;
import dev.cartouche.spi.Console;

/** Everything the game can be heard doing. Use it on the game thread. */
public final class NonogramSounds extends GameSounds {
  private static final double MUSIC_GAIN = 0.4;

  /** Semitones of the major pentatonic scale, which a stroke climbs and comes down again. */
  private static final int[] CLIMB = {0, 2, 4, 7, 9, 12, 9, 7, 4, 2};

  /** Makes the sounds in the background, and starts the music . */
  public NonogramSounds(Console console) {
    super(console, Effects.makers(), new Performance(LoFi.ROOM_SECONDS, LoFi::passage), MUSIC_GAIN);
  }

  /** A cube is placed, so many cells after the first of its stroke. */
  public void fill(int step) {
    bank().play("fill", step == 0 ? 1 : 0.7, Pitch.ratio(CLIMB[step % CLIMB.length]), 0);
  }

  /** A cell is crossed. No two neighbours in a stroke sound quite alike. */
  public void cross(int step) {
    bank().play("cross", 1, Pitch.ratio(step % 3 - 1), 0);
  }

  /** A cell is emptied. */
  public void erase() {
    bank().play("erase");
  }

  /** A row or column now meets its clue. */
  public void line() {
    bank().play("line");
  }

  /** A fill was wrong, or a file could not be opened. */
  public void error() {
    bank().play("error");
  }
}
