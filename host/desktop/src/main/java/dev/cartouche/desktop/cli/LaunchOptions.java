package dev.cartouche.desktop.cli;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.text.LanguageTags;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.spi.Data;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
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

  @Option(
      names = "--date",
      paramLabel = "YYYY-MM-DD",
      converter = Day.class,
      order = 6,
      description = "Tell games that it is this day.")
  @Nullable Integer day;

  @Option(
      names = "--language",
      paramLabel = "TAG",
      converter = Language.class,
      order = 7,
      description = "Play in this language, such as de, for this run.")
  @Nullable String language;

  /** Adds the settings that these options replace for this run. */
  Data overrides(CommonOptions common) {
    Data given = day == null ? common.overrides() : common.overrides().with(Setting.DAY.key(), day);
    return language == null ? given : given.with(Setting.LANGUAGE.key(), language);
  }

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

  static final class Day implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      try {
        return Math.toIntExact(LocalDate.parse(text).toEpochDay());
      } catch (DateTimeParseException | ArithmeticException e) {
        throw new TypeConversionException("'" + text + "' is not a date, such as 2026-01-31");
      }
    }
  }

  static final class Language implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      return LanguageTags.normalized(text)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "'" + text + "' is not a language tag, such as de or pt-BR"));
    }
  }
}
