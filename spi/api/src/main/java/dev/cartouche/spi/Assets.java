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
   * Decodes a PNG or JPEG file in the cartridge's jar. Each call decodes it anew, so keep the
   * image.
   *
   * @throws IllegalArgumentException naming the file, if it is missing, damaged or too large
   */
  default Image image(String path) {
    byte[] file = bytes(path);
    try {
      return image(file);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(path + ": " + e.getMessage());
    }
  }

  /**
   * Decodes a WAV or Ogg Vorbis file in the cartridge's jar, and names it after the file: {@code
   * sounds/pop.wav} is {@code pop}.
   *
   * @throws IllegalArgumentException if it is missing, damaged or too long
   */
  default Sound sound(String path) {
    return sound(path.replaceAll("^.*/|\\.[^./]*$", ""), bytes(path));
  }

  /**
   * Decodes a mono or stereo WAV or Ogg Vorbis file.
   *
   * @throws IllegalArgumentException if it is damaged or too long for a {@link Sound}
   */
  Sound sound(String name, byte[] file);

  /**
   * Reads a TrueType file in the cartridge's jar. Each call reads it anew, so keep the font.
   *
   * @throws IllegalArgumentException naming the file, if it is missing, damaged or over 16 MiB
   * @since 1.1
   */
  default Font font(String path) {
    return Font.of(bytes(path));
  }
}
