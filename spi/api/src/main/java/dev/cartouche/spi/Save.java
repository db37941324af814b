package dev.cartouche.spi;

import java.util.List;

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

  /**
   * A further document, which is stored by itself and has its own {@link #schema}, so that a move
   * need not rewrite what has not changed. Writing an empty document removes it. A cartridge has up
   * to 1,000 parts, of 64 MiB together. Writes are stored in the order of their calls.
   *
   * @param name 1 to 40 lower-case letters, digits and hyphens
   * @since 1.1
   */
  default Save part(String name) {
    throw new UnsupportedOperationException("This save has no parts");
  }

  /**
   * The names of the cartridge's parts that are not empty, in alphabetical order.
   *
   * @since 1.1
   */
  default List<String> parts() {
    return List.of();
  }
}
