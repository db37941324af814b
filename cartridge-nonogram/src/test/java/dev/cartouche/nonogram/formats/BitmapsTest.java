package dev.cartouche.nonogram.formats;

import static dev.cartouche.nonogram.formats.Samples.judge;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Clues;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BitmapsTest {
  private static final int WHITE = 0xFFFFFFFF;
  private static final List<String> ADAM7 =
      List.of("16462646", "7", "56", "7", "3646", "7", "56", "7");

  /** ImageIO is the reference for random data, which uses every filter and sample value. */
  @Property(seed = "4", tries = 300)
  void everyKindOfPngDecodesAsImageIoDoes(@ForAll long seed) throws Exception {
    byte[] png = randomPng(new Random(seed));
    BufferedImage expected = ImageIO.read(new ByteArrayInputStream(png));
    Bitmap bitmap = PngDecoder.decode("a.png", png);
    var raster = expected.getRaster();
    for (int row = 0; row < expected.getHeight(); row++) {
      for (int column = 0; column < expected.getWidth(); column++) {
        int argb = expected.getRGB(column, row);
        if (!(expected.getColorModel() instanceof IndexColorModel)) {
          // getRGB would convert greys between colour spaces.
          int[] samples = raster.getPixel(column, row, (int[]) null);
          int most = (1 << expected.getSampleModel().getSampleSize(0)) - 1;
          argb = samples.length % 2 == 0 ? samples[samples.length - 1] * 255 / most : 255;
          for (int i = 0; i < 3; i++) {
            argb = (argb << 8) | (samples[samples.length < 3 ? 0 : i] * 255 / most);
          }
        }
        assertThat(bitmap.at(row, column)).isEqualTo(argb < 0 ? argb | Bitmap.BLACK : Bitmap.CLEAR);
      }
    }
  }

  @Property(seed = "5", tries = 1000)
  void aDamagedPictureGivesAPuzzleOrAMessage(@ForAll long seed) throws IOException {
    var random = new Random(seed);
    byte[] bytes =
        random.nextBoolean()
            ? randomPng(random)
            : "P4\n5 4\n \0\u00D8\u00F0P4 2 1 \u0080".getBytes(ISO_8859_1);
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(1 << random.nextInt(9));
    if (bytes.length > 33 && random.nextBoolean()) {
      // A header that passes its checksum may still be nonsense.
      bytes[16 + random.nextInt(13)] = (byte) random.nextInt(18);
      System.arraycopy(chunk("IHDR", Arrays.copyOfRange(bytes, 16, 29)), 0, bytes, 8, 25);
    }
    int length = random.nextInt(4) > 0 ? bytes.length : random.nextInt(bytes.length);
    try {
      assertThat(judge("a", Arrays.copyOf(bytes, length)).solution()).isPresent();
    } catch (PuzzleFileException e) {
      assertThat(e.getMessage()).matches("a\\P{Cc}{10,260}");
    }
  }

  @Test
  void theInkIsWhatIsDarkerOrNotClear() throws Exception {
    for (int[] colors :
        new int[][] {
          {Bitmap.BLACK, WHITE, WHITE},
          {0xFFFFEE00, WHITE, WHITE},
          {WHITE, Bitmap.CLEAR, 0x20FF0000},
          {Bitmap.BLACK, Bitmap.CLEAR, WHITE}
        }) {
      assertThat(judge("a", strip(colors)).clues()).isEqualTo(Clues.of(Board.decode(3, 1, "#..")));
    }
    assertThat(judge("a", strip(0xFFFF0000, 0xFF0000FF, WHITE)).clues())
        .isEqualTo(Clues.of(Board.decode(3, 1, "#B."), List.of(0xFF0000, 0x0000FF)));
    assertThat(judge("a", strip(0xFFFF0000, 0xFF0000FF, WHITE, Bitmap.CLEAR)).clues().colors())
        .containsExactly(0xFF0000, 0x0000FF, 0xFFFFFF);
    assertThatThrownBy(
            () ->
                judge(
                    "a", strip(IntStream.range(0, 17).map(blue -> Bitmap.BLACK + blue).toArray())))
        .hasMessageContaining("colours: the limit is 16");
    assertThatThrownBy(() -> judge("a", strip(new int[201])))
        .hasMessageContaining("201x1, but each pixel is a cell");
  }

  private static byte[] strip(int... pixels) throws IOException {
    var image = new BufferedImage(pixels.length, 1, BufferedImage.TYPE_INT_ARGB);
    image.setRGB(0, 0, pixels.length, 1, pixels, 0, pixels.length);
    var png = new ByteArrayOutputStream();
    ImageIO.write(image, "png", png);
    return png.toByteArray();
  }

  private static byte[] randomPng(Random random) throws IOException {
    int type = List.of(0, 2, 3, 4, 6).get(random.nextInt(5));
    int depth =
        type == 0
            ? 1 << random.nextInt(5)
            : type == 3 ? 1 << random.nextInt(4) : 8 << random.nextInt(2);
    var png = new ByteArrayOutputStream();
    png.write(PngDecoder.SIGNATURE.getBytes(ISO_8859_1));
    ByteBuffer header =
        ByteBuffer.allocate(13).putInt(1 + random.nextInt(12)).putInt(1 + random.nextInt(12));
    header.put(new byte[] {(byte) depth, (byte) type, 0, 0, (byte) random.nextInt(2)});
    png.write(chunk("IHDR", header.array()));
    if (type == 3) {
      png.write(chunk("PLTE", noise(3 << depth, random)));
      png.write(chunk("tRNS", noise(2, random)));
    } else if (type == 0 && depth == 8) {
      png.write(chunk("tRNS", new byte[] {0, 3}));
    }
    int bits = depth * List.of(1, 0, 3, 1, 2, 0, 4).get(type);
    List<String> passes = header.get(12) == 0 ? List.of("1") : ADAM7;
    var data = new ByteArrayOutputStream();
    try (var out = new DeflaterOutputStream(data)) {
      for (char pass = '1'; pass <= '7'; pass++) {
        for (int row = 0; row < header.getInt(4); row++) {
          String pattern = passes.get(row % passes.size());
          int count = 0;
          for (int column = 0; column < header.getInt(0); column++) {
            count += pattern.charAt(column % pattern.length()) == pass ? 1 : 0;
          }
          if (count > 0) {
            out.write(random.nextInt(5));
            out.write(noise((count * bits + 7) / 8, random));
          }
        }
      }
    }
    byte[] packed = data.toByteArray();
    png.write(chunk("IDAT", Arrays.copyOf(packed, 9)));
    png.write(chunk("IDAT", Arrays.copyOfRange(packed, 9, packed.length)));
    png.write(chunk("IEND", new byte[0]));
    return png.toByteArray();
  }

  private static byte[] noise(int length, Random random) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }

  private static byte[] chunk(String kind, byte[] content) {
    ByteBuffer chunk = ByteBuffer.allocate(content.length + 12).putInt(content.length);
    chunk.put(kind.getBytes(ISO_8859_1)).put(content);
    var crc = new CRC32();
    crc.update(chunk.array(), 4, content.length + 4);
    return chunk.putInt((int) crc.getValue()).array();
  }
}
