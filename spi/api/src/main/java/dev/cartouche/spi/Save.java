package dev.cartouche.spi;

/**
 * The save contract: one document for each cartridge, of up to 16 MiB. Save the puzzle and its
 * state after every move. Use it on the game thread.
 */
public interface Save {
  /** The document last written, in this run or an earlier one; empty if there is none. */
  Data read();

  /**
   * The {@link Cartridge#saveSchema} that {@link #read}'s document was written under. It is never
   * newer than this cartridge's; if it is older, migrate.
   */
  int schema();

  /**
   * Replaces the document. Returns at once: the host stores it atomically, off the frame's path.
   */
  void write(Data document);
}
