package dev.cartouche.desktop.log;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.store.Backoff;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Holds what is logged until a thread of its own writes it. Starting Log4j costs about as much as
 * opening the window, so it waits for {@link #start}, and a quiet command never pays for it.
 */
public final class LogQueue {
  private static final LogQueue SHARED = new LogQueue();
  private static final String GAME_LOGGERS = "cartridge.";
  private static final int MOST_WAITING = 2_000;
  private static final long LONGEST_FINISH_MILLIS = 10_000;

  private final Deque<LogEntry> waiting = new ArrayDeque<>();
  private @Nullable Path file;
  private @Nullable Thread writer;
  private boolean worthKeeping;
  private boolean finished;
  private boolean failing;
  private int dropped;

  LogQueue() {}

  /** The queue behind every {@link System.Logger} in this process. */
  public static LogQueue shared() {
    return SHARED;
  }

  /** Says where to write. Until then nothing is written. */
  public synchronized void keepIn(Path folder) {
    file = folder.resolve("cartouche.log");
  }

  /** Empty while it cannot be written, so that nobody is sent to look there. */
  public synchronized Optional<Path> file() {
    return failing ? Optional.empty() : Optional.ofNullable(file);
  }

  /** Begins writing, in the background. */
  public synchronized void start() {
    Path target = file;
    if (writer == null && target != null) {
      writer = new Thread(() -> write(target), "log");
      writer.setDaemon(true);
      writer.start();
    }
  }

  /** Writes what is left. If writing never began, it does so only for a fault or a game's words. */
  public void finish() {
    Thread last;
    synchronized (this) {
      if (worthKeeping) {
        start();
      }
      finished = true;
      notifyAll();
      last = writer;
    }
    try {
      if (last != null) {
        last.join(LONGEST_FINISH_MILLIS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  synchronized void add(LogEntry entry) {
    worthKeeping |= entry.level() != Level.INFO || entry.source().startsWith(GAME_LOGGERS);
    // In a flood the oldest go, since the last words before a crash matter most.
    if (waiting.size() >= MOST_WAITING) {
      waiting.removeFirst();
      dropped++;
    }
    waiting.addLast(entry);
    notifyAll();
  }

  /** What cannot be written waits, and the file is opened again until it can be. */
  private void write(Path target) {
    Backoff backoff = new Backoff();
    try {
      for (boolean last = false; !writeAll(target) && !last; ) {
        last = rest(backoff.nextMillis());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean writeAll(Path target) throws InterruptedException {
    LogEntry entry = null;
    try (RollingFile log = new RollingFile(target)) {
      for (entry = take(); entry != null; entry = take()) {
        log.write(entry);
        setFailing(false);
      }
      return true;
    } catch (IOException e) {
      if (!setFailing(true)) {
        System.err.println(
            SafeText.escaped("cartouche: No log is kept, as " + target + " cannot be written."));
      }
      putBack(entry);
      return false;
    }
  }

  /** Returns whether it was failing before. */
  private synchronized boolean setFailing(boolean now) {
    boolean before = failing;
    failing = now;
    return before;
  }

  private synchronized void putBack(@Nullable LogEntry entry) {
    if (entry != null) {
      waiting.addFirst(entry);
    }
  }

  /** Returns whether the log has been told to finish. */
  private synchronized boolean rest(long millis) throws InterruptedException {
    long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
    while (!finished && end - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
    }
    return finished;
  }

  private synchronized @Nullable LogEntry take() throws InterruptedException {
    while (waiting.isEmpty() && !finished) {
      wait();
    }
    if (dropped > 0) {
      String text = dropped + " entries came too fast to keep.";
      dropped = 0;
      return new LogEntry(
          waiting.getFirst().millis(), Level.WARNING, LogQueue.class.getName(), text);
    }
    return waiting.pollFirst();
  }
}
