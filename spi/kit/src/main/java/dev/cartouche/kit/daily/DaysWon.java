package dev.cartouche.kit.daily;

import dev.cartouche.spi.Data;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The days whose puzzles a player has won. It is immutable.
 *
 * @since 1.1
 */
public final class DaysWon {
  private static final String DAYS = "days";

  /** Counted from 1970-01-01, in order. */
  private final int[] days;

  private DaysWon(Collection<Integer> days) {
    this.days = new TreeSet<>(days).stream().mapToInt(Integer::intValue).toArray();
  }

  /** What {@link #toData} wrote. An empty document gives no days. */
  public static DaysWon from(Data data) {
    return new DaysWon(data.integers(DAYS));
  }

  /** A document to put in a save. */
  public Data toData() {
    return Data.empty().with(DAYS, days);
  }

  /** With this day won as well. Give the puzzle's own day, which may have ended during play. */
  public DaysWon with(LocalDate day) {
    int[] more = Arrays.copyOf(days, days.length + 1);
    more[days.length] = number(day);
    return new DaysWon(Arrays.stream(more).boxed().toList());
  }

  /** Whether this day was won. */
  public boolean has(LocalDate day) {
    return has(number(day));
  }

  boolean has(int day) {
    return Arrays.binarySearch(days, day) >= 0;
  }

  /** How many days were won. */
  public int count() {
    return days.length;
  }

  /** The days won in a row up to today, or up to yesterday while today's is still to be won. */
  public int streak(LocalDate today) {
    int last = has(today) ? number(today) : number(today) - 1;
    int streak = 0;
    while (has(last - streak)) {
      streak++;
    }
    return streak;
  }

  /** The most days ever won in a row. */
  int longestStreak() {
    int longest = 0;
    int run = 0;
    for (int i = 0; i < days.length; i++) {
      run = i > 0 && days[i] == days[i - 1] + 1 ? run + 1 : 1;
      longest = Math.max(longest, run);
    }
    return longest;
  }

  static int number(LocalDate day) {
    return (int) day.toEpochDay();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DaysWon that && Arrays.equals(days, that.days);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(days);
  }
}
