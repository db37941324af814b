package dev.cartouche.web.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cartouche.guest.media.ImageDecoder;
import dev.cartouche.spi.Image;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StbImageDecoderTest {
  private static final ImageTypeSpecifier COLOR = type(BufferedImage.TYPE_3BYTE_BGR);
  private static final ImageTypeSpecifier GREY = type(BufferedImage.TYPE_BYTE_GRAY);
  private static final List<ImageTypeSpecifier> EXACT =
      List.of(
          COLOR,
          GREY,
          type(BufferedImage.TYPE_INT_ARGB),
          type(BufferedImage.TYPE_BYTE_BINARY),
          type(BufferedImage.TYPE_BYTE_INDEXED),
          ImageTypeSpecifier.createGrayscale(8, DataBuffer.TYPE_BYTE, false, false),
          ImageTypeSpecifier.createGrayscale(2, DataBuffer.TYPE_BYTE, false),
          new ImageTypeSpecifier(
              new BufferedImage(
                  1,
                  1,
                  BufferedImage.TYPE_BYTE_BINARY,
                  new IndexColorModel(
                      2, 4, new int[] {0x40ff0000, 0x00112233, -1, 0xff0000ff}, 0, true, -1, 0))));
  private static final List<ImageTypeSpecifier> DEEP =
      List.of(
          type(BufferedImage.TYPE_USHORT_GRAY),
          ImageTypeSpecifier.createInterleaved(
              COLOR.getColorModel().getColorSpace(),
              new int[] {0, 1, 2, 3},
              DataBuffer.TYPE_USHORT,
              true,
              false));

  @Property(seed = "1", tries = 150)
  void aPngHasTheDesktopsPixels(@ForAll long seed) throws IOException {
    assertThat(largestDifference(file("png", EXACT, new Random(seed)))).isZero();
  }

  @Property(seed = "2", tries = 40)
  void aPngOfSixteenBitsIsWithinOneLevel(@ForAll long seed) throws IOException {
    assertThat(largestDifference(file("png", DEEP, new Random(seed)))).isLessThanOrEqualTo(1);
  }

  @Property(seed = "3", tries = 100)
  void aJpegIsWithinAFewLevels(@ForAll long seed) throws IOException {
    assertThat(largestDifference(file("jpeg", List.of(COLOR, GREY), new Random(seed))))
        .isLessThanOrEqualTo(4);
  }

  @Property(seed = "4", tries = 300)
  void aScrambledFileIsReadOrRefused(@ForAll boolean png, @ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] file = file(png ? "png" : "jpeg", List.of(COLOR), random);
    file[random.nextInt(file.length)] = (byte) random.nextInt();
    Throwable thrown = catchThrowable(() -> StbImageDecoder.decode(file));
    if (thrown != null) {
      assertThat(thrown).isInstanceOf(IllegalArgumentException.class).hasMessageContaining("image");
    }
  }

  @Test
  void refusesWithTheCause() throws IOException {
    byte[] wide = encoded("png", GREY.createBufferedImage(5000, 1), false);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> StbImageDecoder.decode(wide))
        .withMessageContaining("5000x1");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> StbImageDecoder.decode(Arrays.copyOf(wide, 20)))
        .withMessageContaining("damaged");
  }

  private static int largestDifference(byte[] file) {
    Image expected = ImageDecoder.decode(file);
    Image actual = StbImageDecoder.decode(file);
    assertThat(actual.width()).isEqualTo(expected.width());
    assertThat(actual.height()).isEqualTo(expected.height());
    int largest = 0;
    for (int i = 0; i < 4 * expected.width() * expected.height(); i++) {
      largest = Math.max(largest, Math.abs(level(actual, i) - level(expected, i)));
    }
    return largest;
  }

  private static int level(Image image, int index) {
    return (image.pixels().get(index / 4) >> (8 * (index % 4))) & 0xff;
  }

  /** Ramps with a little noise, interlaced or progressive half of the time. */
  private static byte[] file(String format, List<ImageTypeSpecifier> types, Random random)
      throws IOException {
    ImageTypeSpecifier type = types.get(random.nextInt(types.size()));
    BufferedImage picture = type.createBufferedImage(random.nextInt(5, 40), random.nextInt(1, 40));
    int color = random.nextInt();
    for (int y = 0; y < picture.getHeight(); y++) {
      for (int x = 0; x < picture.getWidth(); x++) {
        picture.setRGB(x, y, color + x * 0x03050002 + y * 0x02000403 + random.nextInt(4));
      }
    }
    return encoded(format, picture, random.nextBoolean());
  }

  private static byte[] encoded(String format, BufferedImage picture, boolean progressive)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setProgressiveMode(
        progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(picture, null, null), options);
    }
    return file.toByteArray();
  }

  private static ImageTypeSpecifier type(int type) {
    return ImageTypeSpecifier.createFromBufferedImageType(type);
  }
}
