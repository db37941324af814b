package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.Preferences;
import dev.cartouche.spi.TextStyle;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game's palette, type scale and shapes: {@code Look.COSY.with(Tone.ACCENT, blue)}. Read values
 * through {@link Ui#color} and {@link Ui#size}, which let the player's theme replace them.
 */
public final class Look {
  /** Cream and orange, round and chunky. */
  public static final Look COSY = new Look(Map.of(), Map.of(), null, key -> null);

  private final Map<Tone, Color> colors;
  private final Map<Measure, Double> sizes;
  private final @Nullable Font font;
  private final Function<String, @Nullable String> words;

  private Look(
      Map<Tone, Color> colors,
      Map<Measure, Double> sizes,
      @Nullable Font font,
      Function<String, @Nullable String> words) {
    this.words = words;
    this.colors = colors;
    this.sizes = sizes;
    this.font = font;
  }

  /** A copy with one colour changed. */
  public Look with(Tone tone, Color color) {
    Map<Tone, Color> changed = new HashMap<>(colors);
    changed.put(tone, color);
    return new Look(changed, sizes, font, words);
  }

  /** A copy with one measure changed. */
  public Look with(Measure measure, double size) {
    Map<Measure, Double> changed = new HashMap<>(sizes);
    changed.put(measure, size);
    return new Look(colors, changed, font, words);
  }

  /** A copy whose widgets, and {@link Ui#style}, use a font of the game's own. It needs SPI 1.1. */
  public Look with(Font font) {
    return new Look(colors, sizes, Objects.requireNonNull(font, "font is null"), words);
  }

  /**
   * A copy in which the messages whose keys begin {@code kit.} replace the kit's own words.
   *
   * @since 1.1
   */
  public Look with(Messages messages) {
    return new Look(colors, sizes, font, messages::find);
  }

  String word(String key, String english, Object... values) {
    return Messages.filled(Objects.requireNonNullElse(words.apply("kit." + key), english), values);
  }

  /** A colour as a theme leaves it. */
  public Color color(Tone tone, Preferences preferences) {
    return preferences.color(tone.themeName(), colors.getOrDefault(tone, tone.standard()));
  }

  TextStyle style(double size, Color color) {
    TextStyle style = TextStyle.of(size, color);
    return font == null ? style : style.font(font);
  }

  double size(Measure measure, Preferences preferences) {
    double own = sizes.getOrDefault(measure, measure.standard());
    return Math.max(0, preferences.number(measure.themeName(), own));
  }
}
