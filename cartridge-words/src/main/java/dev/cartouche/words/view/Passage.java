package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** A paragraph at the largest size at which all of it shows, with no word broken. */
record Passage(String text, TextStyle style, double height) {
  private static final double SMALLEST = 10;

  static Passage fit(Canvas canvas, String text, TextStyle largest, Rect room) {
    TextStyle style = largest;
    while (true) {
      List<String> lines = canvas.wrap(text, style, Math.max(1, room.width()));
      double height = lines.size() * style.size() * Text.leading();
      boolean unbroken = String.join(" ", lines).length() <= text.length();
      if ((height <= room.height() && unbroken) || style.size() <= SMALLEST) {
        return new Passage(text, style, Math.min(height, room.height()));
      }
      style = style.size(0.93 * style.size());
    }
  }

  /** Draws it in the middle of an area as wide as the one that it was fitted to. */
  void draw(Canvas canvas, Rect area) {
    Text.paragraph(canvas, text, Layout.centered(area, area.width(), height), style);
  }
}
