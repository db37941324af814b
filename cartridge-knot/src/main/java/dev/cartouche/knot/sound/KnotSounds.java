package dev.cartouche.knot.sound;

import dev.cartouche.kit.sound.GameSounds;
import dev.cartouche.kit.sound.Performance;
import dev.cartouche.kit.sound.Pitch;
import dev.cartouche.spi.Console;

/** Everything the game can be heard doing. Use it on the game thread. */
public final class KnotSounds extends GameSounds {
  private static final double MUSIC_GAIN = 0.34;

  /** Semitones of the major pentatonic scale, a step for each rope of the longest chain. */
  private static final int[] CLIMB = {0, 2, 4, 7, 9, 12, 14, 16, 19};

  /** Makes the sounds in the background, and starts the music . */
  public KnotSounds(Console console) {
    super(
        console, Effects.makers(), new Performance(Waltz.ROOM_SECONDS, Waltz::passage), MUSIC_GAIN);
  }

  /** An end is lifted. */
  public void pickup() {
    bank().play("pickup");
  }

  /** An end is tied to a new peg. */
  public void drop() {
    bank().play("drop");
  }

  /** An end goes back where it was. */
  public void cancel() {
    bank().play("cancel");
  }

  /** A rope leaves, a note higher for each place in its chain, counting from 1. */
  public void free(int chainPosition) {
    int step = Math.max(1, Math.min(chainPosition, CLIMB.length)) - 1;
    bank().play("free", 1, Pitch.ratio(CLIMB[step]), 0);
  }
}
