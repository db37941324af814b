package dev.cartouche.export.site;

import dev.cartouche.spi.Image;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A cover, sized for a phone's download: a JPEG, or a PNG if any of it can be seen through. */
final class CoverFile {
  private static final int LONGEST_SIDE = 1024;
  private static final float JPEG_QUALITY = 0.88f;

  private CoverFile() {}

  static byte[] of(Image cover) {
    int[] pixels = new int[cover.width() * cover.height()];
    cover.pixels().get(0, pixels);
    boolean opaque = Arrays.stream(pixels).allMatch(argb -> argb >>> 24 == 0xff);
    int type = opaque ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB;
    BufferedImage image = new BufferedImage(cover.width(), cover.height(), type);
    image.setRGB(0, 0, cover.width(), cover.height(), pixels, 0, cover.width());
    while (Math.max(image.getWidth(), image.getHeight()) > LONGEST_SIDE) {
      image = halved(image);
    }
    return encode(image, opaque);
  }

  static String ending(byte[] file) {
    return file[1] == 'P' ? ".png" : ".jpg";
  }

  private static BufferedImage halved(BufferedImage image) {
    BufferedImage half =
        new BufferedImage((image.getWidth() + 1) / 2, (image.getHeight() + 1) / 2, image.getType());
    Graphics2D pen = half.createGraphics();
    pen.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    pen.drawImage(image, 0, 0, half.getWidth(), half.getHeight(), null);
    pen.dispose();
    return half;
  }

  private static byte[] encode(BufferedImage image, boolean jpeg) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(jpeg ? "jpeg" : "png").next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    if (jpeg) {
      options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
      options.setCompressionQuality(JPEG_QUALITY);
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      writer.dispose();
    }
    return file.toByteArray();
  }
}
