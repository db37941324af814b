package dev.cartouche.spi;

/** Reads files. Safe on any thread; decode large ones in {@link Console#background}. */
public interface Assets {
  /**
   * A file in the cartridge's jar, by its path from the root, such as {@code art/tile.png}.
   *
   * @throws IllegalArgumentException if there is none
   */
  byte[] bytes(String path);

  /**
   * Decodes a PNG or JPEG file.
   *
   * @throws IllegalArgumentException if it is damaged or too large for an {@link Image}
   */
  Image image(byte[] file);

  /**
   * Decodes a mono or stereo WAV or Ogg Vorbis file.
   *
   * @throws IllegalArgumentException if it is damaged or too long for a {@link Sound}
   */
  Sound sound(String name, byte[] file);
}
