package dev.cartouche.core.play;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Does each job on the game's own thread, when its result is first asked about. */
public final class InlineJobRunner implements JobRunner {
  private boolean working;

  public InlineJobRunner() {}

  @Override
  public <T extends @Nullable Object> Job<T> start(Supplier<T> work) {
    return new Job<T>() {
      @Override
      public boolean isDone() {
        return true;
      }

      @Override
      public T result() {
        working = true;
        T result = work.get();
        working = false;
        return result;
      }
    };
  }

  @Override
  public Optional<String> otherThread() {
    return working ? Optional.of("background") : Optional.empty();
  }
}
