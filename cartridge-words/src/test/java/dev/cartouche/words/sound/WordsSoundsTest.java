package dev.cartouche.words.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.kit.sound.Performance;
import dev.cartouche.spi.Sound;
import dev.cartouche.testkit.SoundAssertions;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsSoundsTest {
  private final Performance music = new Performance(Tune.ROOM_SECONDS, Tune::passage);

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
  void everyCueHasASoundWithHeadroomThatStartsAndEndsInSilence() {
    List<Sound> effects = Effects.makers().stream().map(Supplier::get).toList();
    assertThat(effects.stream().map(Sound::name))
        .containsExactlyElementsOf(Stream.of(Cue.values()).map(Cue::soundName).toList());
    for (Sound effect : effects) {
      double[] left = left(effect);
      assertThat(peak(left)).as(effect.name()).isBetween(0.2, 0.8);
      assertThat(left).startsWith(0).endsWith(0);
    }
  }

  private static double[] left(Sound sound) {
    ShortBuffer stereo = sound.samples();
    return IntStream.range(0, stereo.limit() / 2)
        .mapToDouble(i -> stereo.get(2 * i) / 32768.0)
        .toArray();
  }

  private static double peak(double[] samples) {
    return Arrays.stream(samples).map(Math::abs).max().orElseThrow();
  }
}
