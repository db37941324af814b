package dev.cartouche.desktop.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.core.machine.TickClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a model of a display that shows each swapped frame at a refresh of its own, in order. */
class RefreshPacerTest {
  private static final long MILLI = 1_000_000;

  private final RefreshPacer pacer = new RefreshPacer();

  @ParameterizedTest
  @CsvSource({"60, 1, 1", "75, 4, 5", "120, 1, 2", "144, 5, 12", "240, 1, 4"})
  void everyRunOfTicksLastsTheSameRefreshes(int hertz, int ticks, long refreshes) {
    long period = Math.round(1e9 / hertz);
    for (int phase = 0; phase < 20; phase++) {
      List<Long> shownAt = play(period, phase * period / 20, new Random(phase));

      // The first late frame leaves one waiting in the driver, which then covers for the others.
      int uneven = 0;
      for (int tick = 60; tick + ticks < shownAt.size(); tick += ticks) {
        uneven += shownAt.get(tick + ticks) - shownAt.get(tick) == refreshes ? 0 : 1;
      }
      assertThat(uneven).as("at phase %d", phase).isLessThanOrEqualTo(1);
      assertThat(shownAt.size()).as("ticks in ten seconds").isCloseTo(600, within(1));
    }
  }

  @Test
  void aStillPictureIsSoonLeftAlone() {
    pacer.period(7 * MILLI);
    pacer.begin(0);
    pacer.end(true);
    int repeats = 0;
    for (; pacer.isPacing() && repeats < 100; repeats++) {
      pacer.begin(pacer.due());
      pacer.end(false);
    }

    assertThat(repeats).isEqualTo(5);
  }

  @Test
  void aStallIsNotRacedThrough() {
    pacer.period(7 * MILLI);
    pacer.begin(0);
    pacer.end(true);

    assertThat(pacer.begin(500 * MILLI)).isEqualTo(500 * MILLI);
  }

  @ParameterizedTest
  @CsvSource({"0", "33333333"})
  void anUnknownOrSlowDisplayIsLeftToTheTicks(long period) {
    pacer.period(period);
    pacer.begin(0);
    pacer.end(true);

    assertThat(pacer.isPacing()).isFalse();
  }

  /** The refresh at which each tick appears, when frames wake late and vary in cost. */
  private static List<Long> play(long period, long phase, Random random) {
    RefreshPacer pacer = new RefreshPacer();
    pacer.period(period);
    TickClock clock = new TickClock(0);
    List<Long> shownAt = new ArrayList<>();
    long refresh = -1;
    for (long now = 0; now < 10_000 * MILLI; now = Math.max(now, pacer.due())) {
      now += random.nextLong(3 * MILLI / 2);
      int ticks = clock.take(pacer.begin(now));
      now += ticks == 0 ? 0 : random.nextLong(2 * MILLI);
      refresh = Math.max(refresh + 1, (now + phase) / period + 1);
      for (int tick = 0; tick < ticks; tick++) {
        shownAt.add(refresh);
      }
      pacer.end(ticks > 0);
    }
    return shownAt;
  }
}
