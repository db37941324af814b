package dev.cartouche.guest.media;

import dev.cartouche.core.media.ImageFiles;
import dev.cartouche.spi.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads PNG and JPEG files. */
public final class ImageDecoder {
  private ImageDecoder() {}

  /**
   * Decodes a file.
   *
   * @throws IllegalArgumentException if it is damaged, too large or of another kind
   */
  public static Image decode(byte[] file) {
    ImageReader reader = ImageIO.getImageReadersByFormatName(ImageFiles.formatOf(file)).next();
    try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      reader.setInput(in, true, true);
      int width = reader.getWidth(0);
      int height = reader.getHeight(0);
      ImageFiles.checkSize(width, height);
      return Image.of(width, height, pixelsOf(reader.read(0)));
    } catch (IOException | IndexOutOfBoundsException | NegativeArraySizeException e) {
      throw ImageFiles.damaged(e);
    } finally {
      reader.dispose();
    }
  }

  private static int[] pixelsOf(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    int[] pixels = image.getRGB(0, 0, width, height, null, 0, width);
    if (image.getColorModel().getNumColorComponents() == 1) {
      // Java takes grey for linear light and brightens it; files mean sRGB.
      int[] greys = image.getRaster().getSamples(0, 0, width, height, 0, (int[]) null);
      int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = (pixels[i] & 0xff000000) | (greys[i] * 255 / white * 0x010101);
      }
    }
    return pixels;
  }
}
