package dev.cartouche.words.rules;

/**
 * The time left for a word.
 *
 * @param ticks sixtieths of a second
 */
public record Clock(int ticks) {
  private static final int TICKS_A_SECOND = 60;
  private static final int URGENT_TICKS = 10 * TICKS_A_SECOND;

  public static final Clock FULL = new Clock(60 * TICKS_A_SECOND);

  public Clock next() {
    return new Clock(Math.max(0, ticks - 1));
  }

  /** Rounded up, so that it reads 0 only when time is out. */
  public int seconds() {
    return (ticks + TICKS_A_SECOND - 1) / TICKS_A_SECOND;
  }

  /** From 1 when full to 0. */
  public double share() {
    return (double) ticks / FULL.ticks;
  }

  public boolean isOut() {
    return ticks == 0;
  }

  /** Whether these are the last ten seconds. */
  public boolean isUrgent() {
    return ticks <= URGENT_TICKS;
  }

  /** Whether it is heard just now. The gaps shrink from most of a second to an eighth of one. */
  public boolean isTicking() {
    int beat = URGENT_TICKS;
    while (beat > ticks) {
      beat -= 7 + beat / 13;
    }
    return beat == ticks && !isOut();
  }
}
