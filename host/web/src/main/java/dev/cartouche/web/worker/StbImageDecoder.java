package dev.cartouche.web.worker;

import dev.cartouche.core.media.ImageFiles;
import dev.cartouche.spi.Image;
import java.nio.ByteBuffer;
import org.ngengine.stbimage.JpegDecoder;
import org.ngengine.stbimage.PngDecoder;
import org.ngengine.stbimage.StbDecoder;
import org.ngengine.stbimage.StbFailureException;
import org.ngengine.stbimage.StbImageInfo;
import org.ngengine.stbimage.StbImageResult;

/** Reads PNG and JPEG files in Java, since a game cannot wait for the browser's own decoders. */
final class StbImageDecoder {
  private static final int RGBA = 4;

  private StbImageDecoder() {}

  /** Throws an IllegalArgumentException if the file is damaged, too large or of another kind. */
  static Image decode(byte[] file) {
    boolean png = ImageFiles.formatOf(file).equals("png");
    try {
      StbImageInfo header = decoder(file, png).info();
      if (header == null) {
        throw new StbFailureException("its header cannot be read");
      }
      ImageFiles.checkSize(header.getWidth(), header.getHeight());
      StbImageResult image = decoder(file, png).load(RGBA);
      return Image.of(image.getWidth(), image.getHeight(), pixelsOf(image));
    } catch (IllegalArgumentException refused) {
      throw refused;
    } catch (RuntimeException e) {
      throw ImageFiles.damaged(e);
    }
  }

  private static StbDecoder decoder(byte[] file, boolean png) {
    return png
        ? new PngDecoder(ByteBuffer.wrap(file), ByteBuffer::allocate, false)
        : new JpegDecoder(ByteBuffer.wrap(file), ByteBuffer::allocate, false);
  }

  private static int[] pixelsOf(StbImageResult image) {
    ByteBuffer samples = image.getData();
    int[] pixels = new int[image.getWidth() * image.getHeight()];
    for (int i = 0; i < pixels.length; i++) {
      int rgba = 0;
      for (int at = RGBA * i; at < RGBA * (i + 1); at++) {
        int level = image.is16Bit() ? (samples.getChar(2 * at) + 128) / 257 : samples.get(at);
        rgba = (rgba << 8) | (level & 0xff);
      }
      pixels[i] = Integer.rotateRight(rgba, 8);
    }
    return pixels;
  }
}
