package dev.cartouche.runtime.store;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Writes files off the frame's path, on one thread. A write that is still waiting when another
 * comes for the same file is replaced, so a slow disk never builds a backlog.
 */
public final class BackgroundWriter implements AutoCloseable {
  private final Map<Object, Runnable> waiting = new LinkedHashMap<>();
  private boolean writing;
  private boolean closed;

  public BackgroundWriter() {
    Thread thread = new Thread(this::work, "scribe");
    thread.setDaemon(true);
    thread.start();
  }

  /** Queues a write, which reports its own failures. */
  public synchronized void write(Object file, Runnable write) {
    waiting.put(file, write);
    notifyAll();
  }

  /** Returns once everything queued so far is on the disk. */
  public synchronized void flush() {
    while (writing || !waiting.isEmpty()) {
      if (!pause()) {
        return;
      }
    }
  }

  @Override
  public synchronized void close() {
    flush();
    closed = true;
    notifyAll();
  }

  private void work() {
    while (true) {
      Runnable next;
      synchronized (this) {
        writing = false;
        notifyAll();
        while (waiting.isEmpty()) {
          if (closed || !pause()) {
            return;
          }
        }
        next = waiting.remove(waiting.keySet().iterator().next());
        writing = true;
      }
      try {
        Objects.requireNonNull(next).run();
      } catch (RuntimeException | OutOfMemoryError e) {
        System.getLogger("dev.cartouche.runtime.store")
            .log(System.Logger.Level.ERROR, "A write failed", e);
      }
    }
  }

  /** False if the thread was interrupted. */
  @SuppressWarnings("WaitNotInLoop") // Both callers loop.
  private synchronized boolean pause() {
    try {
      wait();
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
