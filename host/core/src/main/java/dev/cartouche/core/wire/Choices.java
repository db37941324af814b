package dev.cartouche.core.wire;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;
import java.util.Map;

/** Those of the player's settings that a game can see. */
public record Choices(
    boolean muted,
    boolean reducedMotion,
    boolean colorSymbols,
    Map<String, Color> colors,
    Map<String, Double> numbers)
    implements Preferences {
  public static final Choices DEFAULT = new Choices(false, false, false, Map.of(), Map.of());

  public Choices withMuted(boolean mute) {
    return new Choices(mute, reducedMotion, colorSymbols, colors, numbers);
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
