package dev.cartouche.words;

import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Game;
import dev.cartouche.words.view.WordsGame;

/** The service that the host finds. */
public final class WordsCartridge implements Cartridge {
  @Override
  public Game start(Console console) {
    return WordsGame.start(console);
  }
}
