package dev.cartouche.kit.daily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Data;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class DaysWonTest {
  private static final LocalDate TODAY = LocalDate.of(2026, 1, 1);

  @Test
  void aStreakLastsUntilADayHasPassedUnwon() {
    DaysWon won = won(List.of(1, 2, 3, 5));
    assertThat(won.streak(TODAY)).isEqualTo(3);
    assertThat(won.with(TODAY).streak(TODAY)).isEqualTo(4);
    assertThat(won.streak(TODAY.plusDays(1))).isZero();
    assertThat(won.streak(TODAY.minusDays(2))).as("after a flight west").isEqualTo(2);
  }

  @Property(seed = "1", tries = 200)
  void itAgreesWithAPlainCountAndSurvivesASave(
      @ForAll @Size(max = 40) List<@IntRange(max = 29) Integer> daysAgo) {
    DaysWon won = DaysWon.from(won(daysAgo).toData());
    StringBuilder marks = new StringBuilder();
    IntStream.range(0, 31).forEach(ago -> marks.append(daysAgo.contains(ago) ? 'x' : ' '));
    int from = daysAgo.contains(0) ? 0 : 1;
    assertThat(won).isEqualTo(won(daysAgo));
    assertThat(won.count()).isEqualTo(daysAgo.stream().distinct().count());
    assertThat(won.streak(TODAY)).isEqualTo(marks.indexOf(" ", from) - from);
    assertThat(won.longestStreak())
        .isEqualTo(
            Arrays.stream(marks.toString().split(" ")).mapToInt(String::length).max().orElse(0));
  }

  @Test
  void whatIsNotADayIsLeftOut() {
    Data edited = Data.empty().with("days", List.of(20454, "soon", 20453, 20454, 0.5));
    assertThat(DaysWon.from(edited)).isEqualTo(won(List.of(0, 1)));
  }

  @Test
  void aSeedIsFixedByItsNameAndDay() {
    assertThat(DailySeed.of("sort", TODAY))
        .isEqualTo(5028921900065534490L)
        .isNotEqualTo(DailySeed.of("words", TODAY));
    assertThat(IntStream.range(0, 999).mapToObj(i -> DailySeed.of("sort", TODAY.plusDays(i))))
        .doesNotHaveDuplicates();
  }

  static DaysWon won(List<Integer> daysAgo) {
    DaysWon won = DaysWon.from(Data.empty());
    for (int ago : daysAgo) {
      won = won.with(TODAY.minusDays(ago));
    }
    return won;
  }
}
