package dev.cartouche.sort.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import org.junit.jupiter.api.Test;

class SortSoundsTest {
  @Test
  void theMusicIsALongLoopWithHeadroomAndNoSeam() {
    Sound music = Glade.compose();

    assertThat(music.seconds()).isGreaterThanOrEqualTo(45);
    SoundAssertions.assertPeak(music, 0.5, 0.9);
    SoundAssertions.assertSeamless(music);
  }

  @Test
  void everyEffectHasItsNameAndHeadroomAndEndsInSilence() {
    assertThat(Knocks.make())
        .allSatisfy(SoundAssertions::assertSilentAtBothEnds)
        .allSatisfy(effect -> SoundAssertions.assertPeak(effect, 0.25, 0.8))
        .extracting(Sound::name)
        .contains("select", "drop", "invalid", "win");
  }
}
