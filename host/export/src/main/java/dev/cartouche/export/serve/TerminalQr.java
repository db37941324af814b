package dev.cartouche.export.serve;

import io.nayuki.qrcodegen.QrCode;
import java.util.ArrayList;
import java.util.List;

/** A QR code in block characters, two modules to a character. */
public final class TerminalQr {
  /** The blank border that the standard asks for, in modules. */
  private static final int QUIET_ZONE = 4;

  /** From the 256-colour cube, which a terminal's theme leaves alone. */
  private static final String BLACK_ON_WHITE = "\033[38;5;16;48;5;231m";

  private static final String RESET = "\033[0m";

  private TerminalQr() {}

  public static List<String> lines(String text) {
    QrCode code = QrCode.encodeText(text, QrCode.Ecc.MEDIUM);
    List<String> lines = new ArrayList<>();
    for (int y = -QUIET_ZONE; y < code.size + QUIET_ZONE; y += 2) {
      StringBuilder line = new StringBuilder(BLACK_ON_WHITE);
      for (int x = -QUIET_ZONE; x < code.size + QUIET_ZONE; x++) {
        line.append(
            " ▀▄█".charAt((code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)));
      }
      lines.add(line + RESET);
    }
    return lines;
  }
}
