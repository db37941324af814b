package dev.cartouche.spi;

/** How the player wants games to look. Read it while drawing, so that changes show at once. */
public interface Preferences {
  /**
   * The theme's colour of this name, or {@code own} where the theme leaves it to the game. Start
   * the names of your own colours with the cartridge's id, as in {@code knot.board}.
   */
  Color color(String name, Color own);

  /** The theme's measure of this name, such as a corner radius, or else {@code own}. */
  double number(String name, double own);

  /** Whether to do without shaking, flashing and drifting backdrops. */
  boolean reducedMotion();

  /** Whether each colour that carries meaning needs a symbol or pattern as well. */
  boolean colorSymbols();

  /**
   * The player's language, as a BCP 47 tag such as {@code de} or {@code pt-BR}.
   *
   * @since 1.1
   */
  default String language() {
    return "en";
  }
}
