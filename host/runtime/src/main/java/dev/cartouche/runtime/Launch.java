package dev.cartouche.runtime;

import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A request to play a game. Without a seed the host picks one. */
public record Launch(
    String id, OptionalInt level, OptionalLong seed, @Nullable Path file, @Nullable Tape tape) {
  public Launch(String id, OptionalInt level, OptionalLong seed, @Nullable Path file) {
    this(id, level, seed, file, null);
  }

  public static Launch of(String id) {
    return new Launch(id, OptionalInt.empty(), OptionalLong.empty(), null);
  }

  public Launch with(Tape newTape) {
    return new Launch(id, level, seed, file, newTape);
  }
}
