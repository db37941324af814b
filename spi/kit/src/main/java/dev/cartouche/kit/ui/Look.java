package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;
import java.util.HashMap;
import java.util.Map;

/**
 * A game's palette, type scale and shapes: {@code Look.COSY.with(Tone.ACCENT, blue)}. Read values
 * through {@link Ui#color} and {@link Ui#size}, which let the player's theme replace them.
 */
public final class Look {
  /** Cream and orange, round and chunky. */
  public static final Look COSY = new Look(Map.of(), Map.of());

  private final Map<Tone, Color> colors;
  private final Map<Measure, Double> sizes;

  private Look(Map<Tone, Color> colors, Map<Measure, Double> sizes) {
    this.colors = colors;
    this.sizes = sizes;
  }

  /** A copy with one colour changed. */
  public Look with(Tone tone, Color color) {
    Map<Tone, Color> changed = new HashMap<>(colors);
    changed.put(tone, color);
    return new Look(changed, sizes);
  }

  /** A copy with one measure changed. */
  public Look with(Measure measure, double size) {
    Map<Measure, Double> changed = new HashMap<>(sizes);
    changed.put(measure, size);
    return new Look(colors, changed);
  }

  /** A colour as a theme leaves it. */
  public Color color(Tone tone, Preferences preferences) {
    return preferences.color(tone.themeName(), colors.getOrDefault(tone, tone.standard()));
  }

  double size(Measure measure, Preferences preferences) {
    double own = sizes.getOrDefault(measure, measure.standard());
    return Math.max(0, preferences.number(measure.themeName(), own));
  }
}
