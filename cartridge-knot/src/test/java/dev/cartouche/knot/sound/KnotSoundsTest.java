package dev.cartouche.knot.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class KnotSoundsTest {
  private static final Sound MUSIC = Waltz.compose();

  @Test
  void theMusicIsLongAndLeavesHeadroom() {
    assertThat(MUSIC.seconds()).isGreaterThanOrEqualTo(45);
    assertThat(peak(MUSIC)).isBetween(0.5, 0.9);
  }

  @Test
  void theMusicKeepsAnEvenLevel() {
    ShortBuffer samples = MUSIC.samples();
    int window = 2 * 2 * MUSIC.sampleRate();
    for (int start = 0; start + window <= samples.limit(); start += window) {
      double sum = 0;
      for (int i = start; i < start + window; i++) {
        sum += (double) samples.get(i) * samples.get(i);
      }
      assertThat(20 * Math.log10(Math.sqrt(sum / window) / Short.MAX_VALUE))
          .isBetween(-24.0, -14.0);
    }
  }

  @Test
  void theSeamIsAsSmoothAsTheMusicBeforeIt() {
    ShortBuffer samples = MUSIC.samples();
    for (int channel = 0; channel < 2; channel++) {
      int usual = 0;
      for (int frame = -500; frame < -1; frame++) {
        usual = Math.max(usual, bend(samples, frame, channel));
      }
      assertThat(usual).isPositive();
      assertThat(bend(samples, -1, channel)).isLessThanOrEqualTo(usual);
      assertThat(bend(samples, 0, channel)).isLessThanOrEqualTo(usual);
    }
  }

  @Test
  void everyEffectHasItsNameAndHeadroomAndEndsInSilence() {
    List<Sound> effects = Effects.make();
    assertThat(effects)
        .extracting(Sound::name)
        .containsExactly("pickup", "drop", "cancel", "click", "hint", "free", "win");
    for (Sound effect : effects) {
      ShortBuffer samples = effect.samples();
      assertThat(peak(effect)).isBetween(0.25, 0.8);
      assertThat(samples.get(0)).isZero();
      assertThat(samples.get(samples.limit() - 1)).isZero();
    }
  }

  /** The second difference round a frame of the loop, which a click makes large. */
  private static int bend(ShortBuffer samples, int frame, int channel) {
    int at = 2 * frame + channel;
    int length = samples.limit();
    return Math.abs(
        samples.get(Math.floorMod(at - 2, length))
            - 2 * samples.get(Math.floorMod(at, length))
            + samples.get(Math.floorMod(at + 2, length)));
  }

  private static double peak(Sound sound) {
    ShortBuffer samples = sound.samples();
    int peak = 0;
    while (samples.hasRemaining()) {
      peak = Math.max(peak, Math.abs(samples.get()));
    }
    return (double) peak / Short.MAX_VALUE;
  }
}
