package dev.cartouche.runtime.store;

import dev.cartouche.guest.jobs.Daemons;
import java.lang.System.Logger.Level;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Writes files off the frame's path, on one thread. A write that is still waiting when another
 * comes for the same file is replaced, so a slow disk never builds a backlog.
 */
final class BackgroundWriter {
  private final Map<Object, Runnable> waiting = new ConcurrentHashMap<>();
  private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("writer"));

  /** Queues a write, which reports its own failures. */
  void write(Object file, Runnable write) {
    if (waiting.put(file, write) == null) {
      thread.execute(() -> run(file));
    }
  }

  /** Returns once everything queued so far is on the disk. */
  synchronized void flush() {
    if (!thread.isShutdown()) {
      CompletableFuture.runAsync(() -> {}, thread).join();
    }
  }

  synchronized void close() {
    flush();
    thread.shutdown();
  }

  private void run(Object file) {
    try {
      Objects.requireNonNull(waiting.remove(file)).run();
    } catch (RuntimeException | OutOfMemoryError e) {
      System.getLogger("dev.cartouche.runtime.store").log(Level.ERROR, "A write failed", e);
    }
  }
}
