package dev.cartouche.core.machine;

/** Counts off sixtieths of a second of real time. */
public final class TickClock {
  /** After a longer stall the game loses time, rather than racing to make it up. */
  public static final int MOST_AT_ONCE = 8;

  private static final long TICK_NANOS = 1_000_000_000L / 60;

  private long next;

  public TickClock(long nowNanos) {
    next = nowNanos;
  }

  /** How many ticks have fallen due since the last call. */
  public int take(long nowNanos) {
    long due = Math.max(0, Math.floorDiv(nowNanos - next, TICK_NANOS) + 1);
    next += due * TICK_NANOS;
    return (int) Math.min(due, MOST_AT_ONCE);
  }

  /** Nanoseconds until this many ticks are due; zero or less if they already are. */
  public long until(int ticks, long nowNanos) {
    return next + (ticks - 1) * TICK_NANOS - nowNanos;
  }
}
