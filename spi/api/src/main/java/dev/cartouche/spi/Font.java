package dev.cartouche.spi;

import java.nio.ByteBuffer;

/**
 * A cartridge's own TrueType font, for {@link TextStyle#font(Font)}. It is immutable, and two are
 * equal only if they are one.
 *
 * @since 1.1
 */
public final class Font {
  private static final int MOST_BYTES = 16 << 20;

  private final byte[] file;

  private Font(byte[] file) {
    this.file = file;
  }

  /**
   * The font in a {@code .ttf} file of up to 16 MiB. If it is damaged, the game ends when it is
   * first used; {@link Assets#font} finds that out at once.
   */
  public static Font of(byte[] file) {
    if (file.length > MOST_BYTES) {
      throw new IllegalArgumentException("The font is larger than the limit of 16 MiB");
    }
    return new Font(file.clone());
  }

  /** A read-only view of the file. */
  public ByteBuffer bytes() {
    return ByteBuffer.wrap(file).asReadOnlyBuffer();
  }
}
