package dev.cartouche.acceptance;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Pixels, and how far they are from others. */
final class Picture {
  /** Drivers differ along edges, so pictures are compared by the mean colour of small squares. */
  private static final int SQUARE = 6;

  /** How far, out of 255, a channel of that mean may stray. */
  private static final int TOLERANCE = 12;

  private final int width;
  private final int height;
  private final int[] rgb;

  Picture(int width, int height, int[] rgb) {
    this.width = width;
    this.height = height;
    this.rgb = rgb;
  }

  static Picture read(Path png) throws IOException {
    return of(ImageIO.read(png.toFile()));
  }

  static Picture of(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    return new Picture(width, height, image.getRGB(0, 0, width, height, null, 0, width));
  }

  void write(Path png) throws IOException {
    BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, rgb, 0, width);
    ImageIO.write(image, "png", png.toFile());
  }

  Picture below(int y) {
    return new Picture(width, height - y, Arrays.copyOfRange(rgb, y * width, rgb.length));
  }

  int rgb(int x, int y) {
    return rgb[y * width + x] & 0xffffff;
  }

  String size() {
    return width + "x" + height;
  }

  long colors() {
    return Arrays.stream(rgb).distinct().count();
  }

  /** The share of the picture, from 0 to 1, that looks different. */
  double difference(Picture other) {
    if (!size().equals(other.size())) {
      return 1;
    }
    int squares = 0;
    int different = 0;
    for (int y = 0; y + SQUARE <= height; y += SQUARE) {
      for (int x = 0; x + SQUARE <= width; x += SQUARE) {
        squares++;
        different += differs(other, x, y) ? 1 : 0;
      }
    }
    return (double) different / squares;
  }

  private boolean differs(Picture other, int left, int top) {
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = 0;
      for (int y = top; y < top + SQUARE; y++) {
        for (int x = left; x < left + SQUARE; x++) {
          int at = y * width + x;
          sum += ((rgb[at] >> shift) & 0xff) - ((other.rgb[at] >> shift) & 0xff);
        }
      }
      if (Math.abs(sum) > TOLERANCE * SQUARE * SQUARE) {
        return true;
      }
    }
    return false;
  }
}
