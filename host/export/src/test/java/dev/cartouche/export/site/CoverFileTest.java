package dev.cartouche.export.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Image;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class CoverFileTest {
  @Test
  void aLargeOpaqueCoverBecomesASmallerJpeg() throws IOException {
    byte[] file = CoverFile.of(plain(2400, 1200, 0xffff0000));

    BufferedImage read = ImageIO.read(new ByteArrayInputStream(file));
    assertThat(CoverFile.ending(file)).isEqualTo(".jpg");
    assertThat(List.of(read.getWidth(), read.getHeight())).containsExactly(600, 300);
    assertThat(read.getRGB(300, 150) & 0xf0f0f0).isEqualTo(0xf00000);
  }

  @Test
  void transparencyIsKept() throws IOException {
    byte[] file = CoverFile.of(plain(4, 3, 0x80102030));

    assertThat(CoverFile.ending(file)).isEqualTo(".png");
    assertThat(ImageIO.read(new ByteArrayInputStream(file)).getRGB(3, 2)).isEqualTo(0x80102030);
  }

  private static Image plain(int width, int height, int argb) {
    int[] pixels = new int[width * height];
    Arrays.fill(pixels, argb);
    return Image.of(width, height, pixels);
  }
}
