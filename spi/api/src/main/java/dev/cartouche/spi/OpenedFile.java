package dev.cartouche.spi;

/** A file that the player dropped on the window or named on the command line. */
public interface OpenedFile {
  /** Its name, without folders. */
  String name();

  /** A copy of its content: at most 8 MiB, and not checked in any way. */
  byte[] bytes();
}
