package dev.cartouche.sort;

import dev.cartouche.sort.view.SortGame;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;

/** The service that the host finds. */
public final class SortCartridge implements Cartridge {
  @Override
  public Game start(Console console) {
    return SortGame.start(console);
  }
}
