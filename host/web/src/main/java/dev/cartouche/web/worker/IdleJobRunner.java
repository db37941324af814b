package dev.cartouche.web.worker;

import dev.cartouche.core.play.JobRunner;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps jobs until the game's thread has time for one, since a worker has no other thread. They do
 * not wait for the first frame to be shown: the page spends that time waiting for its shaders.
 */
final class IdleJobRunner implements JobRunner {
  private final class Queued<T extends @Nullable Object> implements Job<T> {
    private final Supplier<T> work;
    private @Nullable Supplier<T> outcome;

    Queued(Supplier<T> work) {
      this.work = work;
    }

    @Override
    public boolean isDone() {
      return outcome != null;
    }

    @Override
    public T result() {
      return (outcome == null ? run() : outcome).get();
    }

    Supplier<T> run() {
      waiting.remove(this);
      working = true;
      try {
        T result = work.get();
        outcome = () -> result;
      } catch (RuntimeException | Error failure) {
        outcome =
            () -> {
              throw new IllegalStateException("A background job failed", failure);
            };
      }
      working = false;
      return outcome;
    }
  }

  private final Queue<Queued<?>> waiting = new ArrayDeque<>();
  private boolean working;

  @Override
  public <T extends @Nullable Object> Job<T> start(Supplier<T> work) {
    Queued<T> job = new Queued<>(work);
    waiting.add(job);
    return job;
  }

  @Override
  public Optional<String> otherThread() {
    return working ? Optional.of("background") : Optional.empty();
  }

  boolean hasWork() {
    return !waiting.isEmpty();
  }

  /** Does the oldest job. What it throws is kept until its result is asked for. */
  void runNext() {
    waiting.element().run();
  }
}
