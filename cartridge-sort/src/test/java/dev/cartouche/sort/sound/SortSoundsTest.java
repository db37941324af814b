package dev.cartouche.sort.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import org.junit.jupiter.api.Test;

class SortSoundsTest {
  @Test
  void theMusicIsALongLoopWithHeadroomAndNoSeam() {
    SoundAssertions.assertLoops(Glade.compose());
  }

  @Test
  void everyEffectHasItsNameAndHeadroomAndEndsInSilence() {
    assertThat(Knocks.make())
        .allSatisfy(SoundAssertions::assertClean)
        .extracting(Sound::name)
        .contains("select", "drop", "invalid", "win");
  }
}
