package dev.cartouche.shelf;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.SplittableRandom;

/** The wall, the planks and the lights. Nothing in it moves, so the host can stop redrawing. */
final class Room {
  private static final double STRIPE = 44;

  private Room() {}

  static void wall(Frame frame, Palette palette) {
    Rect window = frame.window();
    Canvas canvas = frame.canvas();
    frame.backdrop(palette.wall().mix(palette.lamp(), 0.2), palette.shade(palette.wall(), 0.5));
    Color stripe = palette.onWall().alpha(0.03);
    int each = (int) (window.width() / STRIPE / 2) + 1;
    for (int i = -each; i <= each; i++) {
      canvas.box(
          Rect.around(window.centerX() + i * STRIPE, window.centerY(), 14, window.height()),
          0,
          stripe);
    }
  }

  /** Wooden panelling, for the bare wall under the last plank. */
  static void wainscot(Canvas canvas, Palette palette, Rect area) {
    if (area.height() < 56) {
      return;
    }
    Color wood = palette.shade(palette.wood(), 0.58);
    canvas.box(area, 0, Gradient.vertical(area, wood, palette.shade(wood, 0.45)));
    int count = (int) Math.ceil(area.width() / 150);
    for (Rect panel : Layout.row(Layout.trim(area, 16, 30, 16, -20), count, 16)) {
      canvas.border(panel.translate(0, 1.5), 6, 2, palette.lamp().alpha(0.14));
      canvas.border(panel, 6, 2, palette.dusk().alpha(0.5));
    }
    Rect rail = Layout.top(area, 12);
    canvas.box(rail.translate(0, 4), 0, palette.dusk().alpha(0.35));
    canvas.box(rail, 0, Gradient.vertical(rail, palette.shade(palette.wood(), 0.25), wood));
  }

  /** Lights a row, puts up its plank, and fills the ends that its cartridges leave bare. */
  static void furnish(Ui ui, Palette palette, Rect plank, Rect first, Rect last, int row) {
    Rect space = Rect.of(plank.x(), first.y(), plank.width(), first.height());
    double bare = first.x() - plank.x() - 16;
    // A full row would hide most of its glow, which is dear on a software renderer.
    if (bare >= Ornaments.SMALLEST) {
      glow(
          ui.canvas(),
          palette,
          Layout.centered(space, last.right() - first.x() + first.width() * 0.3, first.height()));
    }
    plank(ui.canvas(), palette, plank);
    Ornaments ornaments = new Ornaments(ui, palette);
    ornaments.fill(Layout.left(space, bare).translate(10, 0), 2 * row);
    ornaments.fill(Layout.right(space, bare).translate(-10, 0), 2 * row + 1);
  }

  /** A pool of lamplight on the wall. */
  static void glow(Canvas canvas, Palette palette, Rect area) {
    double blur = Math.min(area.width(), area.height()) * 0.4;
    canvas.shadow(area, blur, blur, palette.lamp().alpha(0.27));
  }

  /** A plank whose top surface is where things stand. */
  static void plank(Canvas canvas, Palette palette, Rect front) {
    Color wood = palette.wood();
    double thick = front.height();
    Rect below = Layout.trim(front, thick, thick * 0.6, thick, -thick);
    canvas.shadow(below, thick, thick, palette.dusk().alpha(0.75));
    double deep = thick * 0.75;
    canvas.fill(
        Path2D.from(front.x() + 1, front.y() + 2)
            .lineTo(front.x() + deep * 1.3, front.y() - deep)
            .lineTo(front.right() - deep * 1.3, front.y() - deep)
            .lineTo(front.right() - 1, front.y() + 2)
            .close(),
        Gradient.linear(
            0,
            front.y() - deep,
            0,
            front.y(),
            palette.shade(wood, 0.2),
            Palette.light(wood, 0.35)));
    canvas.box(front, 4, Gradient.vertical(front, wood, palette.shade(wood, 0.32)));
    canvas.box(Layout.trim(Layout.top(front, 1.5), 3, 0, 3, 0), 1, Palette.light(wood, 0.6));
    SplittableRandom grain = new SplittableRandom(7);
    for (double x = front.x() + 10; x < front.right() - 30; x += grain.nextDouble(24, 70)) {
      double length = Math.min(grain.nextDouble(40, 130), front.right() - 8 - x);
      double y = front.y() + thick * grain.nextDouble(0.25, 0.85);
      canvas.box(Rect.of(x, y, length, 1.2), 0.6, palette.dusk().alpha(0.13));
    }
  }

  /** A string of lamps that hangs in swags from the top of an area. */
  static void garland(Canvas canvas, Palette palette, Rect area) {
    int swags = Math.max(2, (int) Math.round(area.width() / 270));
    double span = area.width() / swags;
    double sag = area.height() - 14;
    for (int swag = 0; swag < swags; swag++) {
      double x = area.x() + swag * span;
      double low = area.y() + sag * 4 / 3;
      canvas.stroke(
          Path2D.from(x, area.y())
              .curveTo(x + span / 3, low, x + span * 2 / 3, low, x + span, area.y()),
          1.6,
          palette.dusk());
      for (int bulb = 0; bulb < 5; bulb++) {
        double t = (bulb + 0.5) / 5;
        double bulbX = x + span * t;
        double bulbY = area.y() + 4 * sag * t * (1 - t) + 9;
        canvas.shadow(Rect.around(bulbX, bulbY, 24, 24), 12, 16, palette.lamp().alpha(0.55));
        canvas.box(Rect.around(bulbX, bulbY - 6, 5, 6), 1, palette.dusk());
        canvas.box(Rect.around(bulbX, bulbY, 9, 11), 5, Palette.light(palette.gold(), 0.6));
      }
    }
  }

  /** The name in a cartouche: the oval of rope, tied off with a bar, that rings a royal name. */
  static void wordmark(Canvas canvas, Palette palette, Rect area) {
    double scale = Math.min(area.height() / 56, area.width() / 226);
    Canvas at = canvas.translate(area.x(), area.centerY()).scale(scale);
    Rect oval = Rect.of(0, -26, 216, 52);
    Color gold = palette.gold();
    Paint metal = Gradient.vertical(oval, Palette.light(gold, 0.4), gold.mix(palette.wood(), 0.7));
    at.box(oval, 26, Gradient.vertical(oval, palette.wall(), palette.shade(palette.wall(), 0.45)));
    at.border(oval, 26, 4, metal);
    at.border(oval.inset(6.5), 19.5, 1, gold.alpha(0.45));
    at.box(Rect.of(219, -26, 6, 52), 3, metal);
    at.box(Rect.of(212, -7, 10, 5), 2, metal);
    at.box(Rect.of(212, 2, 10, 5), 2, metal);
    TextStyle style = TextStyle.of(32, palette.dusk()).bold().centered();
    at.text("Cartouche", 108, 2, style);
    at.text("Cartouche", 108, 0, style.color(palette.onWall()));
  }
}
