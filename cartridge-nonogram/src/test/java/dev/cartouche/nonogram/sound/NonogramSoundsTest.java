package dev.cartouche.nonogram.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.kit.sound.Performance;
import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class NonogramSoundsTest {
  private final Performance music = new Performance(LoFi.ROOM_SECONDS, LoFi::passage);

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
  void everyEffectIsCleanAndTheFixedNamesAreThere() {
    List<Sound> effects = Effects.makers().stream().map(Supplier::get).toList();
    assertThat(effects).extracting(Sound::name).contains("fill", "cross", "line", "win", "error");
    effects.forEach(SoundAssertions::assertSilentAtBothEnds);
    effects.forEach(effect -> SoundAssertions.assertPeak(effect, 0.25, 0.8));
  }
}
