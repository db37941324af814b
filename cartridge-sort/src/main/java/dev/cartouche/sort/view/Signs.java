package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Text;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.spi.TextStyle;

/** Lettering on wooden boards, and the notice of a dead end. */
final class Signs {
  /** The logo's width over its height. */
  static final double LOGO_SHAPE = 2.15;

  private static final Path2D LEAF =
      Path2D.from(0, 0).curveTo(4, -11, 17, -11, 27, 0).curveTo(17, 10, 4, 10, 0, 0).close();

  private Signs() {}

  /** What a level is called. */
  static String name(boolean daily, int number) {
    return daily ? "Daily" : "Level " + number;
  }

  static void heading(Ui ui, String text, Rect area, Palette palette) {
    Rect board = Layout.centered(area, 190, area.height() - 4);
    board(ui.canvas(), board, 13, palette);
    Text.fit(
        ui.canvas(),
        text,
        board.inset(7).translate(0, -1),
        TextStyle.of(0.52 * board.height(), ink(palette)).bold().centered());
  }

  static void logo(Canvas onto, Rect area, Palette palette) {
    Canvas canvas = onto.translate(area.centerX(), area.centerY()).scale(area.height() / 100);
    for (int i = 0; i < 6; i++) {
      Canvas leaf =
          canvas
              .rotate(i < 3 ? 0 : Math.PI)
              .translate(84, -27)
              .rotate(0.2 - 0.85 * (i % 3))
              .scale(1.12);
      leaf.fill(LEAF, palette.leaf().mix(Color.rgb(0x1d5a22), 0.45 - 0.2 * (i % 3)));
      leaf.stroke(Path2D.from(0, 0).lineTo(22, 0), 0.8, Color.WHITE.alpha(0.45));
    }
    board(canvas, Rect.around(0, 0, 192, 76), 14, palette);
    TextStyle big = TextStyle.of(32, ink(palette)).bold().centered();
    canvas.text("Woody Sort", 0, -8.4, big.color(Color.BLACK.alpha(0.45)));
    canvas.text("Woody Sort", 0, -10, big);
    canvas.text(
        "Nature's Logic Puzzle",
        0,
        19,
        TextStyle.of(13, palette.named("sign.soft", 0xd5ec9f)).weight(600).centered());
  }

  /** A sentence with two buttons beside it. */
  static void notice(Ui ui, Rect area, String id, String text, Button main, Button other) {
    Rect buttons = Layout.centered(Layout.right(area, 168), 160, 50);
    Rect words = Layout.trim(area, 4, 0, 168, 0);
    TextStyle style = ui.style(Measure.SMALL, Tone.INK).weight(600).centered();
    style = words.width() > 260 ? style.size(ui.size(Measure.BODY)) : style;
    Text.paragraph(
        ui.canvas(),
        text,
        Layout.centered(
            words, words.width(), Text.height(ui.canvas(), text, style, words.width(), 3)),
        style);
    ui.region(Region.label(id, text, words));
    main.draw(ui, Layout.left(buttons, 104));
    other.draw(ui, Layout.right(buttons, 50));
  }

  private static void board(Canvas canvas, Rect box, double radius, Palette palette) {
    Color wood = palette.named("sign", 0x5c3a1e);
    canvas.shadow(box.translate(0, 3), radius, 6, Color.BLACK.alpha(0.35));
    canvas.box(box, radius, Gradient.vertical(box, wood, wood.mix(Color.BLACK, 0.28)));
    canvas.border(
        box,
        radius,
        1.6,
        Gradient.vertical(box, palette.stand().alpha(0.85), palette.stand().alpha(0.4)));
  }

  private static Color ink(Palette palette) {
    return palette.named("sign.text", 0xfff5dc);
  }
}
