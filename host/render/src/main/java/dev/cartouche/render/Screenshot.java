package dev.cartouche.render;

import java.nio.IntBuffer;
import java.util.Objects;

/** The opaque pixels of a captured frame, which may be larger than an image can be. */
public final class Screenshot {
  private final int width;
  private final int height;
  private final int[] pixels;

  Screenshot(int width, int height, int[] pixels) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** A read-only view: rows from the top, each pixel {@code 0xAARRGGBB}. */
  public IntBuffer pixels() {
    return IntBuffer.wrap(pixels).asReadOnlyBuffer();
  }

  public int argb(int x, int y) {
    return pixels[y * width + Objects.checkIndex(x, width)];
  }
}
