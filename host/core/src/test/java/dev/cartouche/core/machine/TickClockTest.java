package dev.cartouche.core.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TickClockTest {
  private static final long MILLI = 1_000_000;

  @Property(seed = "60", tries = 200)
  void timeKeepsSixtyTicksASecondHoweverFramesFall(
      @ForAll long start, @ForAll List<@IntRange(max = 100) Integer> frameMillis) {
    TickClock clock = new TickClock(start);
    assertThat(clock.take(start)).isOne();
    long elapsed = 0;
    long ticks = 0;
    for (int millis : frameMillis) {
      elapsed += millis;
      ticks += clock.take(start + elapsed * MILLI);
      assertThat(clock.until(1, start + elapsed * MILLI)).isBetween(1L, 17 * MILLI);
    }
    assertThat(ticks).isEqualTo(elapsed * 60 / 1000);
  }

  @Test
  void aLongStallIsNotMadeUp() {
    TickClock clock = new TickClock(0);

    assertThat(clock.take(3_600_000 * MILLI)).isEqualTo(TickClock.MOST_AT_ONCE);
    assertThat(clock.take(3_600_001 * MILLI)).isZero();
  }
}
