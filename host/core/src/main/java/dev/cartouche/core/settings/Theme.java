package dev.cartouche.core.settings;

import dev.cartouche.spi.Color;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The colours and measures that a theme replaces, under the names that games ask for. */
public record Theme(String name, Map<String, Color> colors, Map<String, Double> numbers) {
  /** The default, which replaces nothing. */
  public static final Theme COSY = new Theme("Cosy", Map.of(), Map.of());

  /** This theme, with what it leaves alone taken from another. */
  public Theme over(Theme base) {
    return new Theme(name, merged(base.colors, colors), merged(base.numbers, numbers));
  }

  private static <T> Map<String, T> merged(Map<String, T> under, Map<String, T> over) {
    Map<String, T> all = new TreeMap<>(under);
    all.putAll(over);
    return Collections.unmodifiableMap(all);
  }
}
