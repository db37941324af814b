package dev.cartouche.knot;

import dev.cartouche.knot.view.KnotGame;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;

/** The service that the host finds. */
public final class KnotCartridge implements Cartridge {
  @Override
  public Game start(Console console) {
    return KnotGame.start(console);
  }
}
