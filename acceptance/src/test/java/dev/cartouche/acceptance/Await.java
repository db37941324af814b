package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.fail;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for something that another process does. */
final class Await {
  /** Long enough for a busy machine; only a failing test waits it out. */
  static final Duration PATIENCE = Duration.ofSeconds(60);

  private Await() {}

  static void until(String what, Callable<Boolean> condition) throws Exception {
    long start = System.nanoTime();
    for (long pause = 10; !condition.call(); pause = Math.min(100, 2 * pause)) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        fail("Gave up waiting until " + what);
      }
      Thread.sleep(pause);
    }
  }
}
