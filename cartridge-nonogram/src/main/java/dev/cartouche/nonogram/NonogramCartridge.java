package dev.cartouche.nonogram;

import dev.cartouche.nonogram.view.NonogramGame;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;

/** The service that the host finds. */
public final class NonogramCartridge implements Cartridge {
  @Override
  public Game start(Console console) {
    return NonogramGame.start(console);
  }

  /** Release 1.0 cannot read a position with colours or pencil marks. */
  @Override
  public int saveSchema() {
    return 2;
  }
}
