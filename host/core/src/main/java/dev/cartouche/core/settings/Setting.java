package dev.cartouche.core.settings;

import dev.cartouche.core.text.LanguageTags;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** Something that the player can set: its key in {@code settings.json}, and what it may be. */
public final class Setting<T> {
  public static final List<String> QUALITIES = List.of("auto", "low", "medium", "high");
  public static final double LARGEST_SCALE = 2;
  private static final double LONGEST_SIDE = 16_384;

  /** A theme's name or, for one run, a file. */
  public static final Setting<String> THEME = new Setting<>("theme", "cosy", Setting::text);

  public static final Setting<Double> MASTER_VOLUME = number("masterVolume", 1, 0, 1);
  public static final Setting<Double> MUSIC_VOLUME = number("musicVolume", 1, 0, 1);
  public static final Setting<Double> EFFECTS_VOLUME = number("effectsVolume", 1, 0, 1);
  public static final Setting<Boolean> MUTED = flag("muted", false);
  public static final Setting<Boolean> VIBRATION = flag("vibration", true);

  /** One of {@link #QUALITIES}. */
  public static final Setting<String> QUALITY = new Setting<>("quality", "auto", Setting::quality);

  public static final Setting<Double> SCALE = number("scale", 1, 1, LARGEST_SCALE);
  public static final Setting<Boolean> FULL_SCREEN = flag("fullScreen", false);
  public static final Setting<Boolean> REDUCED_MOTION = flag("reducedMotion", false);
  public static final Setting<Boolean> COLOR_SYMBOLS = flag("colorSymbols", false);

  /** A BCP 47 tag, or empty for the system's. */
  public static final Setting<String> LANGUAGE = new Setting<>("language", "", Setting::language);

  /** The date that games are told, in days from 1970. It is only ever given for one run. */
  public static final Setting<Double> DAY = number("day", 0, Integer.MIN_VALUE, Integer.MAX_VALUE);

  /** In dp; 0 until the player has sized the window. */
  public static final Setting<Double> WINDOW_WIDTH = number("windowWidth", 0, 200, LONGEST_SIDE);

  public static final Setting<Double> WINDOW_HEIGHT = number("windowHeight", 0, 200, LONGEST_SIDE);

  private final String key;
  private final T standard;
  private final Function<Object, Optional<T>> sense;

  private Setting(String key, T standard, Function<Object, Optional<T>> sense) {
    this.key = key;
    this.standard = standard;
    this.sense = sense;
  }

  public String key() {
    return key;
  }

  /** Its value in a document, or the standard one if that is missing or makes no sense. */
  public T in(Data document) {
    return Optional.ofNullable(document.values().get(key)).flatMap(sense).orElse(standard);
  }

  private static Setting<Boolean> flag(String key, boolean standard) {
    return new Setting<>(
        key, standard, stored -> stored instanceof Boolean on ? Optional.of(on) : Optional.empty());
  }

  private static Setting<Double> number(String key, double standard, double least, double most) {
    return new Setting<>(
        key,
        standard,
        stored ->
            stored instanceof Number number
                ? Optional.of(number.doubleValue()).filter(value -> value >= least && value <= most)
                : Optional.empty());
  }

  private static Optional<String> text(Object stored) {
    return stored instanceof String text && !text.isBlank()
        ? Optional.of(text.strip())
        : Optional.empty();
  }

  private static Optional<String> quality(Object stored) {
    return text(stored).map(word -> word.toLowerCase(Locale.ROOT)).filter(QUALITIES::contains);
  }

  private static Optional<String> language(Object stored) {
    return text(stored).flatMap(LanguageTags::normalized);
  }
}
