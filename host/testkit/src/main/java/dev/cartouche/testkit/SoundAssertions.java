package dev.cartouche.testkit;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;

/** Checks of a game's sounds. Each throws an {@link AssertionError} that names the fault. */
public final class SoundAssertions {
  private static final double LEAST_LOOP_SECONDS = 45;

  /** The frames before the seam that show how sharply the music usually bends. */
  private static final int APPROACH = 500;

  private SoundAssertions() {}

  /**
   * Music must last 45 seconds, peak between 0.5 and 0.9 of full scale, and have no click at its
   * seam.
   */
  public static void assertLoops(Sound music) {
    require(
        music.seconds() >= LEAST_LOOP_SECONDS, music, "lasts only " + music.seconds() + " seconds");
    requirePeak(music, 0.5, 0.9);
    for (int channel = 0; channel < music.channels(); channel++) {
      int usual = 0;
      for (int frame = -APPROACH; frame < -1; frame++) {
        usual = Math.max(usual, bend(music, frame, channel));
      }
      require(
          Math.max(bend(music, -1, channel), bend(music, 0, channel)) <= usual,
          music,
          "clicks at its seam");
    }
  }

  /** An effect must peak between 0.25 and 0.8 of full scale, and start and end in silence. */
  public static void assertClean(Sound effect) {
    requirePeak(effect, 0.25, 0.8);
    ShortBuffer samples = effect.samples();
    require(
        samples.get(0) == 0 && samples.get(samples.limit() - 1) == 0,
        effect,
        "starts or ends with a click");
  }

  /** The second difference round a frame of a loop, which a click makes large. */
  private static int bend(Sound loop, int frame, int channel) {
    ShortBuffer samples = loop.samples();
    int step = loop.channels();
    int at = step * frame + channel;
    return Math.abs(
        samples.get(Math.floorMod(at - step, samples.limit()))
            - 2 * samples.get(Math.floorMod(at, samples.limit()))
            + samples.get(Math.floorMod(at + step, samples.limit())));
  }

  private static void requirePeak(Sound sound, double least, double most) {
    int largest = 0;
    for (ShortBuffer samples = sound.samples(); samples.hasRemaining(); ) {
      largest = Math.max(largest, Math.abs(samples.get()));
    }
    double peak = (double) largest / Short.MAX_VALUE;
    require(peak >= least && peak <= most, sound, "peaks at " + peak + " of full scale");
  }

  private static void require(boolean holds, Sound sound, String fault) {
    if (!holds) {
      throw new AssertionError("The sound " + sound.name() + " " + fault);
    }
  }
}
