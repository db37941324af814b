package dev.cartouche.sort.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.kit.sound.Performance;
import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class SortSoundsTest {
  private final Performance music = new Performance(Glade.ROOM_SECONDS, Glade::passage);

  @Test
  void noFourBarsComeBackWithinFiveMinutes() {
    assertThat(music.secondsBeforeRepeat(16, 3600)).isGreaterThan(300);
  }

  @Test
  void theMusicOpensWithHeadroom() {
    SoundAssertions.assertPeak(music.get(), 0, 0.75);
    for (int second = 0; second < 6; second++) {
      SoundAssertions.assertPeak(music.get(), 0.1, 0.85);
    }
  }

  @Test
  void everyEffectHasItsNameAndHeadroomAndEndsInSilence() {
    assertThat(Knocks.makers().stream().map(Supplier::get).toList())
        .allSatisfy(SoundAssertions::assertSilentAtBothEnds)
        .allSatisfy(effect -> SoundAssertions.assertPeak(effect, 0.25, 0.8))
        .extracting(Sound::name)
        .contains("select", "drop", "invalid", "win");
  }
}
