package dev.cartouche.guest.play;

import dev.cartouche.guest.wire.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's background jobs, and the delivery of their results on the game thread. */
final class Jobs {
  /** More than a small machine has cores, so that a hint does not queue behind the music. */
  private static final int THREADS = 4;

  /** With no more cores than this, jobs would take them from the making of the first frame. */
  private static final int FEW_CORES = 4;

  /** So that a game that waits for a job before it draws is only delayed. */
  private static final long LONGEST_HOLD_MILLIS = 700;

  private record Job<T extends @Nullable Object>(CompletableFuture<T> result, Consumer<T> done) {
    T await() {
      try {
        return result.join();
      } catch (CompletionException e) {
        throw new IllegalStateException("A background job failed", e.getCause());
      }
    }

    void deliver() {
      done.accept(await());
    }
  }

  private final ThreadPoolExecutor workers =
      new ThreadPoolExecutor(
          THREADS, THREADS, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Jobs::newWorker);
  private final Deque<Job<?>> pending = new ArrayDeque<>();

  private final CountDownLatch released = new CountDownLatch(1);

  /** On a small machine, work that is {@code held} waits for {@link #release}. */
  Jobs(boolean held) {
    workers.allowCoreThreadTimeOut(true);
    if (!held || Runtime.getRuntime().availableProcessors() > FEW_CORES) {
      release();
    }
  }

  void release() {
    released.countDown();
  }

  <T extends @Nullable Object> void submit(Supplier<T> work, Consumer<T> done) {
    pending.add(new Job<>(CompletableFuture.supplyAsync(() -> onceReleased(work), workers), done));
  }

  private <T extends @Nullable Object> T onceReleased(Supplier<T> work) {
    try {
      if (!released.await(LONGEST_HOLD_MILLIS, TimeUnit.MILLISECONDS)) {
        release();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return work.get();
  }

  boolean isEmpty() {
    return pending.isEmpty();
  }

  /** Delivers the results that are ready, and says whether there were any. */
  boolean deliverFinished() {
    if (pending.isEmpty()) {
      return false;
    }
    List<Job<?>> finished = new ArrayList<>();
    pending.removeIf(job -> job.result().isDone() && finished.add(job));
    finished.forEach(Job::deliver);
    return !finished.isEmpty();
  }

  /** Waits for every job, and any that they lead to, and delivers them in the order given. */
  boolean deliverAll(Consumer<Reply> host) {
    boolean any = !pending.isEmpty();
    for (Job<?> job = pending.poll(); job != null; job = pending.poll()) {
      host.accept(new Reply.Waiting(true));
      job.await();
      host.accept(new Reply.Waiting(false));
      job.deliver();
    }
    return any;
  }

  private static Thread newWorker(Runnable work) {
    Thread thread = new Thread(work, "background");
    thread.setDaemon(true);
    return thread;
  }
}
