package dev.cartouche.core.machine;

import java.util.function.LongSupplier;

/** Tells when a game has owed an answer for too long. Time spent on its jobs does not count. */
final class Watchdog {
  private static final long STALLED_AFTER_NANOS = 5_000_000_000L;

  private final LongSupplier clock;
  private long since;
  private boolean onJob;

  Watchdog(LongSupplier clock) {
    this.clock = clock;
    restart();
  }

  void restart() {
    since = clock.getAsLong();
  }

  void onJob(boolean waiting) {
    onJob = waiting;
    restart();
  }

  boolean hasExpired() {
    return !onJob && clock.getAsLong() - since > STALLED_AFTER_NANOS;
  }
}
