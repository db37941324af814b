package dev.cartouche.testkit;

import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.text.LanguageTags;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.spi.Data;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** How a {@link Player} starts a game. Each method returns a changed copy. */
public final class Options {
  final int width;
  final int height;
  final long seed;
  final OptionalInt level;
  final @Nullable DiskFile file;
  final Data settings;

  private Options(
      int width, int height, long seed, OptionalInt level, @Nullable DiskFile file, Data settings) {
    this.width = width;
    this.height = height;
    this.seed = seed;
    this.level = level;
    this.file = file;
    this.settings = settings;
  }

  /** The first screen, in a window of 540 by 960, with seed 0. */
  public static Options defaults() {
    return new Options(540, 960, 0, OptionalInt.empty(), null, Data.empty());
  }

  /** In a window of this size, in the units of {@link Player#window}. */
  public Options size(int newWidth, int newHeight) {
    if (newWidth < 1 || newHeight < 1) {
      throw new IllegalArgumentException("A window cannot be " + newWidth + "x" + newHeight);
    }
    return new Options(newWidth, newHeight, seed, level, file, settings);
  }

  /** With what {@code Console.seed} returns. */
  public Options seed(long newSeed) {
    return new Options(width, height, newSeed, level, file, settings);
  }

  /** Straight into a level, as with {@code --level}. */
  public Options level(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("Levels count from 1, so there is no level " + number);
    }
    return new Options(width, height, seed, OptionalInt.of(number), file, settings);
  }

  /** Straight into a puzzle file. */
  public Options file(Path puzzle) {
    return new Options(width, height, seed, level, new DiskFile(puzzle), settings);
  }

  /** In a theme, as with {@code --theme}: {@code midnight}, {@code high-contrast} or a file. */
  public Options theme(String nameOrFile) {
    return with(Setting.THEME, nameOrFile);
  }

  /** With the reduced-motion preference on or off. */
  public Options reducedMotion(boolean on) {
    return with(Setting.REDUCED_MOTION, on);
  }

  /** With the colour-blind preference on or off. */
  public Options colorSymbols(boolean on) {
    return with(Setting.COLOR_SYMBOLS, on);
  }

  /**
   * On this date, in place of 1 January 2026.
   *
   * @since 1.1
   */
  public Options date(LocalDate today) {
    return with(Setting.DAY, (double) today.toEpochDay());
  }

  /**
   * In this language, such as {@code de}, in place of English.
   *
   * @since 1.1
   */
  public Options language(String tag) {
    return with(
        Setting.LANGUAGE,
        LanguageTags.normalized(tag)
            .orElseThrow(() -> new IllegalArgumentException(tag + " is not a language tag")));
  }

  private <T> Options with(Setting<T> setting, T value) {
    return new Options(width, height, seed, level, file, settings.with(setting.key(), value));
  }
}
