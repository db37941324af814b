package dev.cartouche.guest.play;

import dev.cartouche.guest.wire.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A game's background jobs, and the delivery of their results on the game thread. */
final class Jobs {
  /** More than a small machine has cores, so that a hint does not queue behind the music. */
  private static final int THREADS = 4;

  private record Job<T>(CompletableFuture<T> result, Consumer<T> done) {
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

  Jobs() {
    workers.allowCoreThreadTimeOut(true);
  }

  <T> void submit(Supplier<T> work, Consumer<T> done) {
    pending.add(new Job<>(CompletableFuture.supplyAsync(work, workers), done));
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
