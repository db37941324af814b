package dev.cartouche.guest.jobs;

import dev.cartouche.core.play.JobRunner;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does a game's jobs on threads of their own. The thread that makes it is the game's. */
public final class ThreadedJobRunner implements JobRunner {
  /** More than a small machine has cores, so that a hint does not queue behind the music. */
  private static final int THREADS = 4;

  /** With no more cores than this, jobs would take them from the making of the first frame. */
  private static final int FEW_CORES = 4;

  /** So that a game that waits for a job before it draws is only delayed. */
  private static final long LONGEST_HOLD_MILLIS = 700;

  private record Started<T extends @Nullable Object>(CompletableFuture<T> work) implements Job<T> {
    @Override
    public boolean isDone() {
      return work.isDone();
    }

    @Override
    public T result() {
      try {
        return work.join();
      } catch (CompletionException e) {
        throw new IllegalStateException("A background job failed", e.getCause());
      }
    }
  }

  private final Thread gameThread = Thread.currentThread();
  private final ThreadPoolExecutor workers =
      new ThreadPoolExecutor(
          THREADS,
          THREADS,
          5,
          TimeUnit.SECONDS,
          new LinkedBlockingQueue<>(),
          Daemons.named("background"));
  private final CountDownLatch released = new CountDownLatch(1);

  /** On a small machine, work waits for the first frame unless the game is in lockstep. */
  public ThreadedJobRunner(boolean lockstep) {
    workers.allowCoreThreadTimeOut(true);
    if (lockstep || Runtime.getRuntime().availableProcessors() > FEW_CORES) {
      released.countDown();
    }
  }

  @Override
  public <T extends @Nullable Object> Job<T> start(Supplier<T> work) {
    return new Started<>(CompletableFuture.supplyAsync(() -> onceReleased(work), workers));
  }

  @Override
  public void firstFrameShown() {
    released.countDown();
  }

  @Override
  public Optional<String> otherThread() {
    Thread caller = Thread.currentThread();
    return caller.equals(gameThread) ? Optional.empty() : Optional.of(caller.getName());
  }

  private <T extends @Nullable Object> T onceReleased(Supplier<T> work) {
    try {
      if (!released.await(LONGEST_HOLD_MILLIS, TimeUnit.MILLISECONDS)) {
        released.countDown();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return work.get();
  }
}
