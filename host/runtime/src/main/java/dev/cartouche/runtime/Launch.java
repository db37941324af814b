package dev.cartouche.runtime;

import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A request to play a game. Without a seed the host picks one. */
public record Launch(String id, OptionalInt level, OptionalLong seed, @Nullable Path file) {
  public static Launch of(String id) {
    return new Launch(id, OptionalInt.empty(), OptionalLong.empty(), null);
  }
}
