package dev.cartouche.runtime.store;

import dev.cartouche.core.save.WriteAttempts;
import dev.cartouche.guest.jobs.Daemons;
import java.lang.System.Logger.Level;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes files off the frame's path, on one thread, and tries again those that fail. A write that
 * is still waiting when another comes for the same file is replaced, so a slow disk never builds a
 * backlog.
 */
final class BackgroundWriter {
  private static final long LAST_ATTEMPTS_MILLIS = 500;

  private final Map<Object, Runnable> waiting = new ConcurrentHashMap<>();
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(Daemons.named("writer"));

  // These belong to that thread.
  private final WriteAttempts attempts;
  private final Backoff backoff = new Backoff();
  private @Nullable Future<?> nextRetry;

  BackgroundWriter(Consumer<String> tell) {
    attempts = new WriteAttempts(tell);
  }

  void write(Object file, Runnable write) {
    if (waiting.put(file, write) == null) {
      thread.execute(
          () -> attempt(() -> attempts.run(file, Objects.requireNonNull(waiting.remove(file)))));
    }
  }

  /** Returns once everything queued so far is on the disk, or has failed once more. */
  void flush() {
    await(attempts::retry);
  }

  synchronized void close() {
    await(
        () -> {
          for (Backoff last = new Backoff();
              attempts.anyFailed() && last.sleepWithin(LAST_ATTEMPTS_MILLIS); ) {
            attempts.retry();
          }
        });
    thread.shutdownNow();
  }

  private synchronized void await(Runnable work) {
    if (!thread.isShutdown()) {
      CompletableFuture.runAsync(() -> attempt(work), thread).join();
    }
  }

  private void attempt(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | OutOfMemoryError e) {
      System.getLogger("dev.cartouche.runtime.store").log(Level.ERROR, "A write failed", e);
    }
    if (!attempts.anyFailed()) {
      backoff.reset();
    } else if (nextRetry == null) {
      nextRetry = thread.schedule(this::retry, backoff.nextMillis(), TimeUnit.MILLISECONDS);
    }
  }

  private void retry() {
    nextRetry = null;
    attempt(attempts::retry);
  }
}
