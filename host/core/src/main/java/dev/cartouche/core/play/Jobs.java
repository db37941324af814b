package dev.cartouche.core.play;

import dev.cartouche.core.wire.Reply;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game's background jobs, and the delivery of their results on the game thread. */
final class Jobs {
  private record Pending<T extends @Nullable Object>(JobRunner.Job<T> job, Consumer<T> done) {
    void deliver(Runnable whenReady) {
      T result = job.result();
      whenReady.run();
      done.accept(result);
    }
  }

  final JobRunner runner;
  private final Deque<Pending<?>> pending = new ArrayDeque<>();

  Jobs(JobRunner runner) {
    this.runner = runner;
  }

  <T extends @Nullable Object> void submit(Supplier<T> work, Consumer<T> done) {
    pending.add(new Pending<>(runner.start(work), done));
  }

  boolean isEmpty() {
    return pending.isEmpty();
  }

  /** Delivers the results that are ready, and says whether there were any. */
  boolean deliverFinished() {
    if (pending.isEmpty()) {
      return false;
    }
    List<Pending<?>> finished = new ArrayList<>();
    pending.removeIf(next -> next.job().isDone() && finished.add(next));
    finished.forEach(next -> next.deliver(() -> {}));
    return !finished.isEmpty();
  }

  /** Waits for every job, and any that they lead to, and delivers them in the order given. */
  boolean deliverAll(Consumer<Reply> host) {
    boolean any = !pending.isEmpty();
    for (Pending<?> next = pending.poll(); next != null; next = pending.poll()) {
      host.accept(new Reply.Waiting(true));
      next.deliver(() -> host.accept(new Reply.Waiting(false)));
    }
    return any;
  }
}
