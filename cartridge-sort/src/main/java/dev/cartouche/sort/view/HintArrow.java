package dev.cartouche.sort.view;

import dev.cartouche.kit.scene.Lens;
import dev.cartouche.sort.rules.Move;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Path2D;

/** One smooth stroke from a tube's mouth into another's. Lengths are in balls. */
final class HintArrow {
  private static final double WIDTH = 0.13;
  private static final double EDGE = 0.07;
  private static final Path2D HEAD = Path2D.from(0.36, 0).lineTo(0, 0.23).lineTo(0, -0.23).close();

  private HintArrow() {}

  static void draw(Canvas onto, Viewpoint view, Move move, Color color) {
    Lens.Point from = view.lens().project(view.rack.at(move.from(), view.rack.mouth() + 0.1));
    Lens.Point to = view.lens().project(view.rack.at(move.to(), view.rack.mouth() + 0.5));
    Canvas canvas = onto.translate(from.x(), from.y()).scale(view.scale());
    double x = (to.x() - from.x()) / view.scale();
    double y = (to.y() - from.y()) / view.scale();
    // Between rows it swings out by at least this much, towards the middle if it has a choice.
    double side = Math.abs(x) > 0.1 ? Math.signum(x) : view.rack.column(move.to()) > 0 ? -1 : 1;
    double swing = Math.abs(y) < 1 ? Math.min(1, 0.2 * Math.abs(x)) : 1.7;
    double lastX = x + side * (Math.abs(y) < 1 ? -swing : Math.abs(x) < 1.2 ? swing : -0.5);
    double lastY = y - (Math.abs(y) < 1 ? 0.8 : y < 0 ? 1.8 : 3.5);
    Path2D shaft =
        Path2D.from(0, 0).curveTo(side * swing, y < -1 ? -1.6 : -1.2, lastX, lastY, x, y);
    Canvas tip = canvas.translate(x, y).rotate(Math.atan2(y - lastY, x - lastX));
    Color dark = color.mix(Color.BLACK, 0.7);
    canvas.stroke(shaft, WIDTH + EDGE, dark);
    tip.stroke(HEAD, 0.08 + EDGE, dark);
    canvas.stroke(shaft, WIDTH, color);
    tip.fill(HEAD, color);
    tip.stroke(HEAD, 0.08, color);
  }
}
