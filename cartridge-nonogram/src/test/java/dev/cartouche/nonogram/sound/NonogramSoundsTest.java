package dev.cartouche.nonogram.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import java.util.List;
import org.junit.jupiter.api.Test;

class NonogramSoundsTest {
  @Test
  void theMusicIsALongLoopWithHeadroomAndNoSeam() {
    SoundAssertions.assertLoops(LoFi.compose());
  }

  @Test
  void everyEffectIsCleanAndTheFixedNamesAreThere() {
    List<Sound> effects = Effects.make();
    assertThat(effects).extracting(Sound::name).contains("fill", "cross", "line", "win", "error");
    effects.forEach(SoundAssertions::assertClean);
  }
}
