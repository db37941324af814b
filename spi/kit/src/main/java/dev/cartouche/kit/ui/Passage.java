package dev.cartouche.kit.ui;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;

/** A paragraph at the largest size at which all of it shows, with no word broken. */
public final class Passage {
  private static final double SMALLEST = 10;

  private final String text;
  private final TextStyle style;
  private final double height;

  private Passage(String text, TextStyle style, double height) {
    this.text = text;
    this.style = style;
    this.height = height;
  }

  /** Shrinks text from the style's size until it fits. At about 10 dp it is cut short instead. */
  public static Passage fit(Canvas canvas, String text, TextStyle largest, Rect room) {
    TextStyle style = largest;
    while (true) {
      List<String> lines = canvas.wrap(text, style, Math.max(1, room.width()));
      double height = lines.size() * style.size() * Text.leading();
      boolean unbroken = Text.words(lines).length() <= Text.words(List.of(text)).length();
      if ((height <= room.height() && unbroken) || style.size() <= SMALLEST) {
        return new Passage(text, style, Math.min(height, room.height()));
      }
      style = style.size(0.93 * style.size());
    }
  }

  /** In dp, and never more than the room that it was fitted to. */
  public double height() {
    return height;
  }

  /** Draws it in the middle of an area as wide as the one that it was fitted to. */
  public void draw(Canvas canvas, Rect area) {
    Text.paragraph(canvas, text, Layout.centered(area, area.width(), height), style);
  }
}
