package dev.cartouche.core.host;

import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;

/** The host's own screens, which are written against the SPI like any game. */
public interface Screens {
  /** Shown when no game is in the slot. */
  Game shelf(Console console, Host host);

  /**
   * Drawn over everything. It gets the input while a game is starting, stalled or under the menu.
   */
  Game overlay(Console console, Host host);
}
