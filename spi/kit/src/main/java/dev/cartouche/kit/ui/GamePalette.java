package dev.cartouche.kit.ui;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Preferences;

/**
 * The base of a game's own colours, each of which a theme may replace. Make one as you draw, since
 * the player can change the theme at any time.
 */
public abstract class GamePalette {
  private final String prefix;
  private final Preferences preferences;

  /** The game's id comes before each colour's name in a theme, as in {@code maze.wall}. */
  protected GamePalette(String gameId, Preferences preferences) {
    this.prefix = gameId + ".";
    this.preferences = preferences;
  }

  /** The preferences that it was made from. */
  public final Preferences preferences() {
    return preferences;
  }

  /** The theme's colour of this name, or else an opaque {@code 0xRRGGBB}. */
  public final Color named(String name, int rgb) {
    return named(name, Color.rgb(rgb));
  }

  /** The theme's colour of this name, or else the usual one. */
  public final Color named(String name, Color usual) {
    return preferences.color(prefix + name, usual);
  }
}
