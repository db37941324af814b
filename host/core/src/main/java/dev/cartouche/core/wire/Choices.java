package dev.cartouche.core.wire;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;
import java.util.Map;

/**
 * Those of the player's settings that a game can see.
 *
 * @param day the player's date, in days from 1970
 */
public record Choices(
    boolean muted,
    boolean reducedMotion,
    boolean colorSymbols,
    Map<String, Color> colors,
    Map<String, Double> numbers,
    String language,
    int day)
    implements Preferences {
  public static final Choices DEFAULT = new Choices(false, false, false, Map.of(), Map.of());

  /** In English, on 1 January 2026, as a script is. */
  public Choices(
      boolean muted,
      boolean reducedMotion,
      boolean colorSymbols,
      Map<String, Color> colors,
      Map<String, Double> numbers) {
    this(muted, reducedMotion, colorSymbols, colors, numbers, "en", 20_454);
  }

  public Choices withMuted(boolean mute) {
    return new Choices(mute, reducedMotion, colorSymbols, colors, numbers, language, day);
  }

  @Override
  public Color color(String name, Color own) {
    return colors.getOrDefault(name, own);
  }

  @Override
  public double number(String name, double own) {
    return numbers.getOrDefault(name, own);
  }
}
