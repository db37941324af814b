package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Every tube in miniature, so that a player who has zoomed in can still see and tap them all. */
record Overview(Rect area, int count, int capacity) {
  private static final double HEIGHT = 74;
  private static final double COLUMN = 48;
  private static final double MARGIN = 12;

  static Overview atFootOf(Rect board, int count, int capacity) {
    return new Overview(
        Layout.centered(Layout.bottom(board, HEIGHT).inset(2), 36 * count + 2 * MARGIN, HEIGHT),
        count,
        capacity);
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
    double size = COLUMN / capacity;
    Rect glass = Rect.around(cell(tube).centerX(), area.centerY() + 1, size + 5, COLUMN + 5);
    ui.canvas().box(glass.inset(-3), size, frame);
    ui.canvas().box(glass, size, ui.color(Tone.WELL).mix(ui.color(Tone.INK), 0.22));
    for (int i = 0; i < balls.length(); i++) {
      double slot = lifted && i == balls.length() - 1 ? capacity - 0.4 : i;
      Rect ball =
          Rect.around(glass.centerX(), glass.bottom() - 2.5 - (slot + 0.5) * size, size, size);
      ui.canvas().box(ball, size, palette.ball(balls.charAt(i)));
      if (palette.preferences().colorSymbols()) {
        palette.badge(ui.canvas(), balls.charAt(i), ball.inset(0.5));
      }
    }
  }
}
