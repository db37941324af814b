package dev.cartouche.guest.media;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageDecoderTest {
  @Test
  void readsPngWithItsAlpha() throws IOException {
    BufferedImage picture = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
    picture.setRGB(1, 0, 0x80123456);

    assertThat(ImageDecoder.decode(encoded(picture, "png")).pixels().get(1)).isEqualTo(0x80123456);
  }

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg"})
  void greyStaysTheGreyItWasSavedAs(String format) throws IOException {
    BufferedImage picture = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
    picture.getRaster().setSample(0, 0, 0, 0x40);

    assertThat(ImageDecoder.decode(encoded(picture, format)).pixels().get(0)).isEqualTo(0xff404040);
  }

  @Test
  void refusesWithTheCause() throws IOException {
    byte[] wide = encoded(new BufferedImage(5000, 1, BufferedImage.TYPE_INT_RGB), "png");
    byte[] small = encoded(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), "png");

    assertThatThrownBy(() -> ImageDecoder.decode(wide)).hasMessageContaining("5000x1");
    assertThatThrownBy(() -> ImageDecoder.decode(Arrays.copyOf(small, 40)))
        .hasMessageContaining("damaged");
    assertThatThrownBy(() -> ImageDecoder.decode(new byte[100]))
        .hasMessageContaining("not a PNG or JPEG");
  }

  @Test
  void refusesTooManyPixelsFromTheHeaderAlone() throws IOException {
    byte[] large = encoded(new BufferedImage(2561, 2560, BufferedImage.TYPE_BYTE_BINARY), "png");

    assertThatThrownBy(() -> ImageDecoder.decode(Arrays.copyOf(large, 60)))
        .hasMessageContaining("2560 squared in all, but is 2561x2560");
  }

  private static byte[] encoded(BufferedImage picture, String format) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    ImageIO.write(picture, format, file);
    return file.toByteArray();
  }
}
