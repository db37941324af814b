package dev.cartouche.kit.daily;

import java.time.LocalDate;
import java.util.SplittableRandom;

/**
 * What makes a day's puzzle the same for everyone.
 *
 * @since 1.1
 */
public final class DailySeed {
  private DailySeed() {}

  /**
   * A seed that depends only on these two, on every platform and in every release. Neighbouring
   * days get unrelated ones.
   *
   * @param name keeps apart the dailies of different games, or of one game's modes
   */
  public static long of(String name, LocalDate day) {
    return new SplittableRandom(((long) name.hashCode() << 32) + day.toEpochDay()).nextLong();
  }
}
