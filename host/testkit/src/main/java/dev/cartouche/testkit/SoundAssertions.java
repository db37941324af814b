package dev.cartouche.testkit;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;

/** Checks of a game's sounds. Each throws an {@link AssertionError} that names the fault. */
public final class SoundAssertions {

  /** The frames before the seam that show how sharply the music usually bends. */
  private static final int APPROACH = 500;

  private SoundAssertions() {}

  /** A loop must have no click where its end meets its start. */
  public static void assertSeamless(Sound music) {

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

  /** The first and last samples of an effect must be 0, so that it does not click. */
  public static void assertSilentAtBothEnds(Sound effect) {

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

  /** The largest sample must lie in this range, where full scale is 1. */
  public static void assertPeak(Sound sound, double least, double most) {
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
