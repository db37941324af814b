package dev.cartouche.words.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Sound;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsSoundsTest {
  @Test
  void theTuneIsLongAndEvenAndLoopsWithNoClick() {
    Sound tune = Tune.compose();
    double[] left = left(tune);
    assertThat(tune.seconds()).isGreaterThan(45);
    assertThat(peak(left)).isBetween(0.5, 0.9);
    int bar = 2 * tune.sampleRate();
    for (int at = 0; at + bar <= left.length; at += bar) {
      double power = Arrays.stream(left, at, at + bar).map(x -> x * x).average().orElseThrow();
      assertThat(10 * Math.log10(power)).isBetween(-26.0, -14.0);
    }
    double steepest =
        IntStream.range(left.length - 500, left.length)
            .mapToDouble(i -> Math.abs(left[i] - left[i - 1]))
            .max()
            .orElseThrow();
    assertThat(Math.abs(left[0] - left[left.length - 1])).isLessThanOrEqualTo(steepest);
  }

  @Test
  void everyCueHasASoundWithHeadroomThatStartsAndEndsInSilence() {
    List<Sound> effects = Effects.make();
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
