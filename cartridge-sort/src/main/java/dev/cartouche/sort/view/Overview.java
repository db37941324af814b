package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Every tube in miniature, so that a player who has zoomed in can still see and tap them all. */
record Overview(Rect area, int count) {
  private static final double HEIGHT = 74;
  private static final double BALL = 12;
  private static final double MARGIN = 12;

  static Overview atFootOf(Rect board, int count) {
    return new Overview(
        Layout.centered(Layout.bottom(board, HEIGHT).inset(2), 36 * count + 2 * MARGIN, HEIGHT),
        count);
  }

  Rect cell(int tube) {
    double width = (area.width() - 2 * MARGIN) / count;
    return Rect.of(area.x() + MARGIN + tube * width, area.y(), width, area.height());
  }

  OptionalInt tubeAt(double x, double y) {
    return IntStream.range(0, count).filter(tube -> cell(tube).contains(x, y)).findFirst();
  }

  /** Draws a tube on the panel, framed in a colour that may be clear. */
  void drawTube(Ui ui, int tube, String balls, boolean lifted, Color frame, Palette palette) {
    Rect glass = Rect.around(cell(tube).centerX(), area.centerY() + 1, BALL + 5, 4 * BALL + 5);
    ui.canvas().box(glass.inset(-3), BALL, frame);
    ui.canvas().box(glass, BALL, ui.color(Tone.WELL).mix(ui.color(Tone.INK), 0.22));
    for (int i = 0; i < balls.length(); i++) {
      double slot = lifted && i == balls.length() - 1 ? 3.6 : i;
      Rect ball =
          Rect.around(glass.centerX(), glass.bottom() - 2.5 - (slot + 0.5) * BALL, BALL, BALL);
      ui.canvas().box(ball, BALL, palette.ball(balls.charAt(i)));
      if (palette.preferences().colorSymbols()) {
        palette.badge(ui.canvas(), balls.charAt(i), ball.inset(0.5));
      }
    }
  }
}
