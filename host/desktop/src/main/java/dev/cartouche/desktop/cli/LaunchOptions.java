package dev.cartouche.desktop.cli;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.runtime.store.DiskFile;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How {@code play}, {@code run} and {@code dev} start a game. */
final class LaunchOptions {
  @Option(
      names = "--level",
      paramLabel = "N",
      converter = Level.class,
      order = 3,
      description = "Go straight into this level, from 1.")
  @Nullable Integer level;

  @Option(
      names = "--seed",
      paramLabel = "S",
      order = 4,
      description = "Start the game's randomness from this whole number.")
  @Nullable Long seed;

  Launch of(String id, @Nullable Path file) {
    return new Launch(
        id,
        level == null ? OptionalInt.empty() : OptionalInt.of(level),
        seed == null ? OptionalLong.empty() : OptionalLong.of(seed),
        file == null ? null : new DiskFile(file));
  }

  static final class Level implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("0*[1-9]\\d{0,8}")) {
        throw new TypeConversionException("'" + text + "' is not a whole number from 1");
      }
      return Integer.valueOf(text);
    }
  }
}
