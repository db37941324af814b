package dev.cartouche.runtime.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Waits for what other threads and processes do. The limit only keeps a failing test from hanging.
 */
public final class Waiting {
  private Waiting() {}

  public static void until(BooleanSupplier done) {
    long giveUp = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
    while (!done.getAsBoolean()) {
      assertThat(System.nanoTime() - giveUp).as("still waiting after a minute").isNegative();
      LockSupport.parkNanos(10_000_000);
    }
  }

  /** An orphan that nothing has reaped still counts as alive, but has lost its command. */
  public static void untilGone(long pid) {
    until(() -> ProcessHandle.of(pid).flatMap(process -> process.info().command()).isEmpty());
  }
}
