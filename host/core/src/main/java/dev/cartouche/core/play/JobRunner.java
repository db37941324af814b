package dev.cartouche.core.play;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where a game's background work is done. */
public interface JobRunner {
  /** Work that has been started. */
  interface Job<T extends @Nullable Object> {
    boolean isDone();

    /** Waits for the result, and throws if the work did. */
    T result();
  }

  <T extends @Nullable Object> Job<T> start(Supplier<T> work);

  /** The game's first frame is on screen, so work no longer competes with it. */
  default void firstFrameShown() {}

  /** The name of the calling thread, unless it is the game's own. */
  Optional<String> otherThread();
}
