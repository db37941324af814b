package dev.cartouche.template;

import dev.cartouche.kit.ui.Messages;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;

/** What the host looks for in the jar. */
public final class Tiles implements Cartridge {
  @Override
  public Game start(Console console) {
    return new TilesGame(console, Messages.of(console, "en"));
  }
}
