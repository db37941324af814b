package dev.cartouche.spi;

import java.nio.IntBuffer;

/**
 * Immutable pixels, for a texture, a backdrop or the canvas. Two are equal only if they are one.
 */
public final class Image {
  private static final int LONGEST_SIDE = 4096;
  private static final int MOST_PIXELS = 2560 * 2560;

  private final int width;
  private final int height;
  private final int[] pixels;

  private Image(int width, int height, int[] pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  /**
   * An image of up to 4,096 pixels a side, and 2,560 squared in all.
   *
   * @param argb rows from the top, each pixel {@code 0xAARRGGBB}, not premultiplied
   */
  public static Image of(int width, int height, int[] argb) {
    Check.that(
        width >= 1 && width <= LONGEST_SIDE,
        "An image's width",
        "must be from 1 to " + LONGEST_SIDE,
        width);
    Check.that(
        height >= 1 && height <= LONGEST_SIDE,
        "An image's height",
        "must be from 1 to " + LONGEST_SIDE,
        height);
    int count = width * height;
    Check.that(
        count <= MOST_PIXELS, "The number of pixels", "must be at most " + MOST_PIXELS, count);
    Check.that(argb.length == count, "The number of pixels", "must be " + count, argb.length);
    return new Image(width, height, argb.clone());
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** A read-only view of the pixels. */
  public IntBuffer pixels() {
    return IntBuffer.wrap(pixels).asReadOnlyBuffer();
  }
}
