package dev.cartouche.shelf;

import dev.cartouche.kit.ui.Icon;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import java.util.List;

/** Things that stand where a shelf has room to spare. Each is 100 units wide, about its foot. */
final class Ornaments {
  private static final int KINDS = 4;

  /** The narrowest space that gets one. */
  static final double SMALLEST = 58;

  private static final Path2D LEAF =
      Path2D.from(0, 0).curveTo(-19, -26, -17, -62, 0, -88).curveTo(17, -62, 19, -26, 0, 0).close();
  private static final Path2D POT =
      Path2D.from(-27, -42)
          .lineTo(27, -42)
          .lineTo(21, -4)
          .curveTo(20, 0, 18, 0, 16, 0)
          .lineTo(-16, 0)
          .curveTo(-18, 0, -20, 0, -21, -4)
          .close();
  private static final Path2D SHADE =
      Path2D.from(-24, -136).lineTo(24, -136).lineTo(42, -80).lineTo(-42, -80).close();

  private final Ui ui;
  private final Palette palette;

  Ornaments(Ui ui, Palette palette) {
    this.ui = ui;
    this.palette = palette;
  }

  /** Stands up to two along the bottom of a space, starting with one of the kinds. */
  void fill(Rect space, int kind) {
    if (space.width() < SMALLEST) {
      return;
    }
    double size = Math.min(space.width() * 0.94, space.height() * 0.44);
    int count = space.width() > size * 2.1 ? 2 : 1;
    List<Rect> places =
        Layout.row(Layout.centered(space, size * 1.25 * count, space.height()), count, 0);
    for (int i = 0; i < count; i++) {
      Canvas at = ui.canvas().translate(places.get(i).centerX(), space.bottom()).scale(size / 100);
      at.shadow(Rect.around(0, -1, 70, 5), 3, 4, palette.dusk().alpha(0.5));
      switch ((kind + 2 * i) % KINDS) {
        case 0 -> plant(at);
        case 1 -> lamp(at);
        case 2 -> books(at);
        default -> blocks(at);
      }
    }
  }

  private void plant(Canvas at) {
    Color green = Palette.shell(ui, 4).mix(Palette.shell(ui, 1), 0.35);
    double[] angles = {-0.62, 0.62, -0.33, 0.34, 0.02};
    for (int i = 0; i < angles.length; i++) {
      int layer = i / 2;
      Canvas leaf = at.translate(0, -40).rotate(angles[i]).scale(0.85 + 0.17 * layer);
      Color color = palette.shade(green, 0.36 - 0.16 * layer);
      leaf.fill(
          LEAF,
          Gradient.linear(0, 0, 0, -80, palette.shade(color, 0.3), Palette.light(color, 0.12)));
      leaf.box(Rect.of(-0.6, -72, 1.2, 70), 0.6, Palette.light(color, 0.3));
    }
    Color clay = Palette.shell(ui, 0).mix(palette.wood(), 0.5);
    at.fill(POT, Gradient.linear(-20, 0, 27, 0, clay, palette.shade(clay, 0.35)));
    at.box(Rect.of(-26, -38, 52, 4), 0, palette.dusk().alpha(0.22));
    at.box(
        Rect.of(-31, -50, 62, 13),
        4,
        Gradient.linear(-20, 0, 31, 0, Palette.light(clay, 0.2), palette.shade(clay, 0.2)));
  }

  private void lamp(Canvas at) {
    Color gold = palette.gold();
    Color glaze = Palette.shell(ui, 1);
    at.shadow(Rect.around(0, -102, 116, 116), 58, 50, palette.lamp().alpha(0.5));
    at.box(Rect.of(-3, -82, 6, 30), 0, palette.shade(gold, 0.25));
    at.box(
        Rect.of(-26, -60, 52, 56),
        26,
        Gradient.radial(-8, -48, 50, Palette.light(glaze, 0.35), palette.shade(glaze, 0.4)));
    at.box(Rect.of(-19, -7, 38, 7), 3, palette.shade(gold, 0.2));
    Paint lit = Gradient.linear(0, -136, 0, -80, gold, Palette.light(gold, 0.85));
    at.fill(SHADE, lit);
    at.stroke(SHADE, 5, lit);
  }

  private void books(Canvas at) {
    book(at.translate(-46, 0), 21, 108, 3);
    book(at.translate(-24, 0), 16, 92, 2);
    book(at.translate(-7, 0), 19, 101, 0);
    book(at.translate(31, 0).rotate(-0.2), 17, 92, 1);
  }

  private void book(Canvas at, double width, double height, int shell) {
    Color cloth = palette.shade(Palette.shell(ui, shell), 0.15);
    at.box(
        Rect.of(0, -height, width, height),
        2.5,
        Gradient.linear(3, 0, width, 0, cloth, palette.shade(cloth, 0.3)));
    Color gilt = Palette.light(palette.gold(), 0.4).alpha(0.85);
    at.box(Rect.of(0, 9 - height, width, 2), 0, gilt);
    at.box(Rect.of(0, -12, width, 2), 0, gilt);
    at.box(Rect.of(4, 22 - height, width - 8, 28), 2, palette.onWall().alpha(0.7));
  }

  private void blocks(Canvas at) {
    block(at.translate(-22, -20), Icon.HEART, 0);
    block(at.translate(22, -20), Icon.PLAY, 3);
    block(at.translate(-2, -60), Icon.STAR, 2);
  }

  private void block(Canvas at, Icon icon, int shell) {
    Rect cube = Rect.around(0, 0, 40, 40);
    Color pale = Palette.light(palette.wood(), 0.7);
    Color paint = palette.shade(Palette.shell(ui, shell), 0.1);
    at.box(cube, 6, Gradient.vertical(cube, pale, palette.shade(pale, 0.2)));
    at.border(cube.inset(3), 4, 2, paint);
    icon.draw(at, 0, 0, 21, paint);
  }
}
