package dev.cartouche.desktop.log;

import dev.cartouche.core.text.SafeText;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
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

  public synchronized Optional<Path> file() {
    return Optional.ofNullable(file);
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
    if (waiting.size() == MOST_WAITING) {
      waiting.removeFirst();
      dropped++;
    }
    waiting.addLast(entry);
    notifyAll();
  }

  private void write(Path target) {
    try (RollingFile log = new RollingFile(target)) {
      for (LogEntry entry = take(); entry != null; entry = take()) {
        log.write(entry);
      }
    } catch (IOException e) {
      System.err.println(
          SafeText.escaped("cartouche: No log is kept, as " + target + " cannot be written."));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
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
