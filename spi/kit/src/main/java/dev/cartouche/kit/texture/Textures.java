package dev.cartouche.kit.texture;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;

/** Turns fields into images. Make large ones in {@code Console.background}. */
public final class Textures {
  /** A colour at each place on a texture. */
  @FunctionalInterface
  public interface Painter {
    Color at(double u, double v);
  }

  private Textures() {}

  /** Asks for the colour at the middle of each pixel. */
  public static Image paint(int size, Painter painter) {
    int[] pixels = pixels(size, size);
    for (int i = 0; i < pixels.length; i++) {
      int row = i / size;
      pixels[i] = painter.at((i % size + 0.5) / size, (row + 0.5) / size).argb();
    }
    return Image.of(size, size, pixels);
  }

  /**
   * One colour where the field is 0 or less, the other where it is 1 or more, and a blend between.
   */
  public static Image blend(int size, ScalarField field, Color low, Color high) {
    return blend(size, size, field, low, high);
  }

  /**
   * The same with fewer pixels one way, which suits a grain that changes slowly along its length.
   */
  public static Image blend(int width, int height, ScalarField field, Color low, Color high) {
    int[] pixels = pixels(width, height);
    blendRows(pixels, width, 0, height, field, low, high);
    return Image.of(width, height, pixels);
  }

  static void blendRows(
      int[] pixels, int width, int from, int to, ScalarField field, Color low, Color high) {
    int[] ramp = new int[256];
    for (int i = 0; i < ramp.length; i++) {
      ramp[i] = low.mix(high, i / 255.0).argb();
    }
    int height = pixels.length / width;
    for (int y = from; y < to; y++) {
      for (int x = 0; x < width; x++) {
        int level = (int) (255 * field.at((x + 0.5) / width, (y + 0.5) / height) + 0.5);
        pixels[y * width + x] = ramp[Math.max(0, Math.min(255, level))];
      }
    }
  }

  /**
   * A normal map of a field of heights that tiles.
   *
   * @param depth how high a height of 1 stands, as a share of the texture's width
   */
  public static Image normalMap(int size, ScalarField heights, double depth) {
    double step = 1.0 / size;
    return paint(
        size,
        (u, v) -> {
          double x = (heights.at(u - step, v) - heights.at(u + step, v)) * depth / (2 * step);
          double y = (heights.at(u, v - step) - heights.at(u, v + step)) * depth / (2 * step);
          double half = 0.5 / Math.sqrt(x * x + y * y + 1);
          return Color.of(0.5 + x * half, 0.5 + y * half, 0.5 + half);
        });
  }

  static int[] pixels(int width, int height) {
    for (int side : new int[] {width, height}) {
      if (side < 1 || side > 2560) {
        throw new IllegalArgumentException("A texture is 1 to 2560 pixels a side, not " + side);
      }
    }
    return new int[width * height];
  }
}
