package dev.cartouche.knot.view;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;

/** The game's name in chunky letters. */
final class Logo {
  /** Its width over its height. */
  static final double SHAPE = 1.62;

  private static final String FIRST_LINE = "Knot";
  private static final int[] ROPES = {0, 1, 3, 4};
  private static final double[] TILTS = {-0.07, 0.05, -0.04, 0.07};

  private Logo() {}

  static void draw(Canvas onto, Rect area, Palette palette) {
    Canvas canvas = onto.translate(area.centerX(), area.y()).scale(area.height() / 100);
    TextStyle big = TextStyle.of(72, Color.WHITE).bold().centered();
    double x = -canvas.measure(FIRST_LINE, big) / 2 - 3;
    for (int i = 0; i < FIRST_LINE.length(); i++) {
      String letter = FIRST_LINE.substring(i, i + 1);
      double width = canvas.measure(letter, big) + 1.5;
      Canvas place = canvas.translate(x + width / 2, 30).rotate(TILTS[i]);
      raised(place, letter, big.color(palette.rope(ROPES[i])));
      x += width;
    }
    Color ink = palette.named("logo", 0x6d3d1c);
    canvas.text("Master", -23, 81, TextStyle.of(33, ink).bold().centered());
    Canvas badge = canvas.translate(56, 80).rotate(-0.08);
    Color orange = palette.named("logo.badge", 0xe0660a);
    Rect pill = Rect.around(0, 0, 43, 30);
    badge.box(pill.translate(0, 3), 10, orange.mix(Color.BLACK, 0.3));
    badge.box(pill, 10, orange);
    badge.text(
        "3D", 0, 0, TextStyle.of(25, palette.named("logo.badge.text", 0xffffff)).bold().centered());
  }

  private static void raised(Canvas canvas, String text, TextStyle style) {
    Color color = style.color();
    canvas.text(text, 0, 4.4, style.color(color.mix(Color.BLACK, 0.38)));
    canvas.text(text, 0, 2.2, style.color(color.mix(Color.BLACK, 0.38)));
    canvas.text(text, 0, -1.1, style.color(color.mix(Color.WHITE, 0.65)));
    canvas.text(text, 0, 0, style);
  }
}
