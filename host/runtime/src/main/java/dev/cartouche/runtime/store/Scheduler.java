package dev.cartouche.runtime.store;

import dev.cartouche.guest.jobs.Daemons;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** When the host does its slow chores: beside a window's frames, or in turn with a script's. */
public interface Scheduler extends Executor {
  /** Keeps something fresh by doing it again and again, if there is a thread to do it on. */
  default void poll(Runnable look) {}

  /** Does at once what must not depend on the real clock, unless polling will see to it. */
  default void onDemand(Runnable look) {}

  /** Finishes the tasks that it was given. */
  default void close() {}

  /** On the caller's thread. */
  final class Inline implements Scheduler {
    public Inline() {}

    @Override
    public void execute(Runnable task) {
      task.run();
    }

    @Override
    public void onDemand(Runnable look) {
      look.run();
    }
  }

  /** On a thread of its own. It polls, since watching a folder would hold a handle on it. */
  final class Threaded implements Scheduler {
    private static final long POLL_MILLIS = 700;
    private static final long LAST_TASKS_SECONDS = 5;

    private final ScheduledExecutorService thread =
        Executors.newSingleThreadScheduledExecutor(Daemons.named("chores"));

    public Threaded() {}

    @Override
    public void execute(Runnable task) {
      thread.execute(task);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Closing cancels it.
    public void poll(Runnable look) {
      thread.scheduleWithFixedDelay(look, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
      thread.shutdown();
      try {
        thread.awaitTermination(LAST_TASKS_SECONDS, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
