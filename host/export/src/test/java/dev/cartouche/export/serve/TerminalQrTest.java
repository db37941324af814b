package dev.cartouche.export.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalQrTest {
  private static final int SCALE = 4;
  private static final int MARGIN = 2;

  @ParameterizedTest
  @ValueSource(ints = {0x000000, 0xffffff})
  void scansWhateverTheTerminalsOwnColours(int background) throws Exception {
    String address = "http://192.0.2.123:8417/";
    List<String> lines = TerminalQr.lines(address);
    int side = (2 * lines.size() + 2 * MARGIN) * SCALE;
    int[] screen = new int[side * side];
    Arrays.fill(screen, background);
    for (int row = 0; row < lines.size(); row++) {
      assertThat(lines.get(row)).startsWith("\033[38;5;16;48;5;231m").endsWith("\033[0m");
      String cells = lines.get(row).replaceAll("\\e\\[[0-9;]*m", "");
      for (int x = 0; x < cells.length() * SCALE; x++) {
        for (int y = 0; y < 2 * SCALE; y++) {
          boolean inked = (y < SCALE ? "▀█" : "▄█").indexOf(cells.charAt(x / SCALE)) >= 0;
          screen[((2 * row + MARGIN) * SCALE + y) * side + MARGIN * SCALE + x] =
              inked ? 0 : 0xffffff;
        }
      }
    }

    BinaryBitmap photo =
        new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(side, side, screen)));
    assertThat(new QRCodeReader().decode(photo).getText()).isEqualTo(address);
  }
}
