package dev.cartouche.knot.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import java.nio.ShortBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

class KnotSoundsTest {
  private static final Sound MUSIC = Waltz.compose();

  @Test
  void theMusicIsALongLoopWithHeadroomAndNoSeam() {
    assertThat(MUSIC.seconds()).isGreaterThanOrEqualTo(45);
    SoundAssertions.assertPeak(MUSIC, 0.5, 0.9);
    SoundAssertions.assertSeamless(MUSIC);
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
  void everyEffectHasItsNameAndHeadroomAndEndsInSilence() {
    List<Sound> effects = Effects.make();
    assertThat(effects)
        .extracting(Sound::name)
        .containsExactly("pickup", "drop", "cancel", "click", "hint", "free", "win");
    effects.forEach(SoundAssertions::assertSilentAtBothEnds);
    effects.forEach(effect -> SoundAssertions.assertPeak(effect, 0.25, 0.8));
  }
}
