package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class FrameRateTest {
  private static final long MILLI = 1_000_000;

  @Test
  void theRateCountsWaitingAndTheFrameTimeDoesNot() {
    FrameRate rate = new FrameRate(0);

    assertThat(
            LongStream.rangeClosed(1, 40)
                .mapToObj(frame -> rate.count((frame * 25 - 10) * MILLI, frame * 25 * MILLI))
                .flatMap(reading -> reading.stream()))
        .containsExactly(new FrameRate.Reading(40, 10), new FrameRate.Reading(40, 10));
  }
}
