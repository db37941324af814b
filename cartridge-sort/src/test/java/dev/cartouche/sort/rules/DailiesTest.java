package dev.cartouche.sort.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.kit.daily.DailySeed;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DailiesTest {
  private static final LocalDate MONDAY = LocalDate.of(2025, 12, 29);

  @Test
  void aWeekIsTheSameForEveryoneAndGrowsHarder() {
    List<Level> week = dealt(7);
    assertThat(week).extracting(Level::par).isSorted().doesNotHaveDuplicates();
    assertThat(week.get(0).deal()).hasToString("CDACD/DBBAA/BBAAC/BCDDC/-/-");
    assertThat(week.stream().map(level -> level.deal().toString()).toList().hashCode())
        .isEqualTo(1050722843);
  }

  @Test
  @Tag("soak")
  void aYearIsSolvableInItsParWithAllThreeStars() {
    List<Level> year = dealt(53 * 7);
    assertThat(year).extracting(Level::deal).doesNotHaveDuplicates();
    for (int i = 0; i < year.size(); i++) {
      Level level = year.get(i);
      Position deal = level.deal();
      Attempt attempt = new Attempt(level, Solver.solve(deal).orElseThrow(), false, false);
      assertThat(attempt.stars()).as("%s", level).isEqualTo(3);
      assertThat(attempt.moves()).hasSize(level.par());
      assertThat(level.par()).as("%s", level).isGreaterThan(i % 7 == 0 ? 0 : year.get(i - 1).par());
      if (deal.size() - deal.colors() == 1) {
        assertThat(Deals.reachable(deal).entrySet())
            .as("by breadth-first search")
            .filteredOn(entry -> entry.getKey().won())
            .extracting(Map.Entry::getValue)
            .containsExactly(level.par());
      }
    }
  }

  private static List<Level> dealt(int days) {
    return IntStream.range(0, days)
        .mapToObj(MONDAY::plusDays)
        .map(day -> new Dealer(Dailies.recipe(day, DailySeed.of("sort", day))).finish())
        .toList();
  }
}
