package dev.cartouche.spi;

/**
 * The service that makes a jar a cartridge: {@code provides dev.cartouche.spi.Cartridge with ...}.
 * It is loaded in a process of its own each time the player starts the game.
 */
public interface Cartridge {
  /**
   * Begins a game. Called once, on the game thread. The first frame waits for it, so leave slow
   * work to {@link Console#background}.
   */
  Game start(Console console);

  /**
   * The version of the document that this cartridge saves, from 1. Raise it when older versions of
   * the cartridge could no longer read what this one writes; the host then keeps their save apart.
   * Called before {@link #start}.
   */
  default int saveSchema() {
    return 1;
  }
}
