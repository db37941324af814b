package dev.cartouche.testkit;

import java.nio.file.Path;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a {@link Player} starts a game. Each method returns a changed copy. */
public final class Options {
  final int width;
  final int height;
  final long seed;
  final OptionalInt level;
  final @Nullable Path file;

  private Options(int width, int height, long seed, OptionalInt level, @Nullable Path file) {
    this.width = width;
    this.height = height;
    this.seed = seed;
    this.level = level;
    this.file = file;
  }

  /** The first screen, in a window of 540 by 960, with seed 0. */
  public static Options defaults() {
    return new Options(540, 960, 0, OptionalInt.empty(), null);
  }

  public Options size(int newWidth, int newHeight) {
    if (newWidth < 1 || newHeight < 1) {
      throw new IllegalArgumentException("A window cannot be " + newWidth + "x" + newHeight);
    }
    return new Options(newWidth, newHeight, seed, level, file);
  }

  public Options seed(long newSeed) {
    return new Options(width, height, newSeed, level, file);
  }

  /** Straight into a level, as with {@code --level}. */
  public Options level(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("Levels count from 1, so there is no level " + number);
    }
    return new Options(width, height, seed, OptionalInt.of(number), file);
  }

  /** Straight into a puzzle file. */
  public Options file(Path puzzle) {
    return new Options(width, height, seed, level, puzzle);
  }
}
