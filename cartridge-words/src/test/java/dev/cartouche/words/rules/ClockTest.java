package dev.cartouche.words.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ClockTest {
  @Test
  void itReadsZeroOnlyWhenTimeIsOut() {
    assertThat(Clock.FULL.next().seconds()).isEqualTo(60);
    assertThat(new Clock(1).seconds()).isEqualTo(1);
    assertThat(new Clock(1).isOut()).isFalse();
    assertThat(new Clock(1).next().next()).isEqualTo(new Clock(0));
  }

  @Test
  void itTicksFasterAndFasterThroughTheLastTenSeconds() {
    List<Integer> beats =
        IntStream.rangeClosed(0, Clock.FULL.ticks())
            .filter(ticks -> new Clock(ticks).isTicking())
            .boxed()
            .toList();
    List<Integer> gaps =
        IntStream.range(1, beats.size()).mapToObj(i -> beats.get(i) - beats.get(i - 1)).toList();
    assertThat(beats).endsWith(600);
    assertThat(gaps).isSorted();
    assertThat(gaps.get(gaps.size() - 1)).isGreaterThan(5 * gaps.get(0));
  }
}
