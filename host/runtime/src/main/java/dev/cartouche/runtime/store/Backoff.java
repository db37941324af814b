package dev.cartouche.runtime.store;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The waits between attempts at a write: each twice the last, up to five seconds. */
public final class Backoff {
  private static final long FIRST_MILLIS = 25;
  private static final long LONGEST_MILLIS = 5000;

  private long millis = FIRST_MILLIS;

  public Backoff() {}

  public long nextMillis() {
    long wait = millis;
    millis = Math.min(LONGEST_MILLIS, 2 * millis);
    return wait;
  }

  /** Sleeps and returns true, unless the waits so far come to about this long. */
  public boolean sleepWithin(long totalMillis) {
    if (millis > totalMillis) {
      return false;
    }
    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(nextMillis()));
    return true;
  }

  public void reset() {
    millis = FIRST_MILLIS;
  }
}
