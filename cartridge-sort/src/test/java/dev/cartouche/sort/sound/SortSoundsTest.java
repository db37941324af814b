package dev.cartouche.sort.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.Sounds;
import org.junit.jupiter.api.Test;

class SortSoundsTest {
  @Test
  void theMusicIsALongLoopWithHeadroomAndNoSeam() {
    Sounds.assertLoops(Glade.compose());
  }

  @Test
  void everyEffectHasItsNameAndHeadroomAndEndsInSilence() {
    assertThat(Knocks.make())
        .allSatisfy(Sounds::assertClean)
        .extracting(Sound::name)
        .contains("select", "drop", "invalid", "win");
  }
}
