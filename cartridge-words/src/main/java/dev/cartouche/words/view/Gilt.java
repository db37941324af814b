package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Button;
import dev.cartouche.kit.ui.Feel;
import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;

/** The gold work on the 2D layer: the banners' trim, frames and buttons. */
record Gilt(Ui ui, Palette palette, Frames frames) {
  /** The braid along both banners, and their shadows on the felt. */
  void trim() {
    edge(frames.top().bottom(), 1);
    edge(frames.bottom().y(), -1);
  }

  /** A double line round an area, with a diamond in each corner. */
  void frame(Rect area, Color color) {
    double scale = frames.scale();
    ui.canvas().border(area, 10 * scale, Math.max(1.2, 1.6 * scale), color);
    ui.canvas().border(area.inset(4 * scale), 6 * scale, 1, color.alpha(0.45 * color.alpha()));
    Rect inner = area.inset(13 * scale);
    for (double x : new double[] {inner.x(), inner.right()}) {
      diamond(x, inner.y(), 5 * scale, color);
      diamond(x, inner.bottom(), 5 * scale, color);
    }
  }

  /** Draws a button of red enamel in a gold rim. The label may be empty. */
  void enamel(Button button, Icon icon, String label, Rect bounds) {
    Color red = palette.banner();
    key(button, icon, label, bounds, red.mix(Color.BLACK, 0.22), palette.onBanner());
  }

  /** Draws a button of solid gold, for what the player most likely wants. */
  void solid(Button button, Icon icon, String label, Rect bounds) {
    key(button, icon, label, bounds, palette.gold(), palette.onGold());
  }

  /** Gold that catches the light at its top. */
  Gradient metal(Rect area) {
    Color gold = palette.gold();
    return Gradient.vertical(area, gold.mix(Color.WHITE, 0.45), gold.mix(palette.onGold(), 0.35));
  }

  private void key(Button button, Icon icon, String label, Rect bounds, Color color, Color ink) {
    double scale = frames.scale();
    double radius = 12 * scale;
    Feel feel = button.declare(ui, bounds, radius);
    boolean down = feel == Feel.PRESSED;
    Rect rim = bounds.translate(0, down ? 1.5 * scale : 0);
    Rect face = rim.inset(Math.max(1.6, 2 * scale));
    Color base = feel == Feel.HOVERED ? brighter(color, 1.12) : color;
    Canvas canvas = ui.canvas();
    if (!down) {
      canvas.shadow(rim.translate(0, 2.5 * scale), radius, 4 * scale, Color.BLACK.alpha(0.5));
    }
    canvas.box(rim, radius, metal(rim));
    Color lit = brighter(base, 1.14);
    Color shaded = base.mix(palette.onGold(), 0.22);
    canvas.box(
        face,
        radius - 2 * scale,
        Gradient.vertical(face, down ? shaded : lit, down ? base : shaded));
    caption(icon, label, face, ink);
  }

  /** Adds light rather than white, which would turn the enamel grey. */
  private static Color brighter(Color color, double wanted) {
    double strongest = Math.max(color.red(), Math.max(color.green(), color.blue()));
    double factor = Math.min(wanted, 1 / strongest);
    return Color.of(
        Math.min(1, color.red() * factor),
        Math.min(1, color.green() * factor),
        Math.min(1, color.blue() * factor));
  }

  private void caption(Icon icon, String label, Rect face, Color ink) {
    Canvas canvas = ui.canvas();
    if (label.isEmpty()) {
      icon.draw(canvas, face.centerX(), face.centerY(), 0.52 * face.height(), ink);
      return;
    }
    if (face.width() < 2 * face.height()) {
      double height = face.height();
      icon.draw(canvas, face.centerX(), face.y() + 0.33 * height, 0.4 * height, ink);
      TextStyle under = TextStyle.of(0.31 * height, ink).weight(600).centered();
      canvas.text(label, face.centerX(), face.y() + 0.75 * height, under);
      return;
    }
    // Sized by the button rather than the label, so that neighbours match.
    double size = Math.min(0.42 * face.height(), face.width() / 6.1);
    TextStyle style = TextStyle.of(Math.max(1, size), ink).weight(600);
    double lead = 1.42 * size;
    double x = face.centerX() - (lead + canvas.measure(label, style)) / 2;
    icon.draw(canvas, x + 0.53 * size, face.centerY(), 1.06 * size, ink);
    canvas.text(label, x + lead, face.centerY(), style);
  }

  private void edge(double y, int towardsTable) {
    double scale = frames.scale();
    double width = frames.window().width();
    double far = y + towardsTable * (towardsTable > 0 ? 16 : 8) * scale;
    Canvas canvas = ui.canvas();
    canvas.box(
        Rect.around(width / 2, (y + far) / 2, width + 2, Math.abs(far - y)),
        0,
        Gradient.linear(0, y, 0, far, Color.BLACK.alpha(0.45), Color.BLACK.alpha(0)));
    Rect braid = Rect.around(width / 2, y, width + 2, Math.rint(2.5 * scale) * 2);
    canvas.box(braid, 0, metal(braid));
    canvas.box(
        Rect.of(-1, Math.rint(y - towardsTable * 6.5 * scale), width + 2, Math.max(1, scale)),
        0,
        palette.gold().alpha(0.6));
  }

  private void diamond(double x, double y, double side, Color color) {
    ui.canvas().translate(x, y).rotate(Math.PI / 4).box(Rect.around(0, 0, side, side), 0, color);
  }
}
