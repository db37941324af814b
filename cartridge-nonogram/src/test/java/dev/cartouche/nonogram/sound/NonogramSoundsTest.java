package dev.cartouche.nonogram.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import java.util.List;
import org.junit.jupiter.api.Test;

class NonogramSoundsTest {
  @Test
  void theMusicIsALongLoopWithHeadroomAndNoSeam() {
    Sound music = LoFi.compose();

    assertThat(music.seconds()).isGreaterThanOrEqualTo(45);
    SoundAssertions.assertPeak(music, 0.5, 0.9);
    SoundAssertions.assertSeamless(music);
  }

  @Test
  void everyEffectIsCleanAndTheFixedNamesAreThere() {
    List<Sound> effects = Effects.make();
    assertThat(effects).extracting(Sound::name).contains("fill", "cross", "line", "win", "error");
    effects.forEach(SoundAssertions::assertSilentAtBothEnds);
    effects.forEach(effect -> SoundAssertions.assertPeak(effect, 0.25, 0.8));
  }
}
