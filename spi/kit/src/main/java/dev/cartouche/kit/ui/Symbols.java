package dev.cartouche.kit.ui;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import java.util.List;

/**
 * A shape for each of fourteen colours, counted from 0, for players who cannot tell the colours
 * apart.
 */
public final class Symbols {
  private record Symbol(String name, Path2D shape, boolean filled) {}

  private static final List<Symbol> ALL =
      List.of(
          new Symbol("dot", polygon(16, 0.8, 0.8, 0), true),
          new Symbol("triangle", polygon(3, 1.1, 1.1, 0), true),
          new Symbol("square", polygon(4, 1.05, 1.05, 0.5), true),
          new Symbol("star", polygon(10, 1.2, 0.52, 0), true),
          new Symbol(
              "plus", Path2D.from(-0.8, 0).lineTo(0.8, 0).moveTo(0, -0.8).lineTo(0, 0.8), false),
          new Symbol("diamond", polygon(4, 1.2, 0.75, 0), true),
          new Symbol("ring", polygon(16, 0.75, 0.75, 0), false),
          new Symbol("bar", Path2D.from(-0.8, 0).lineTo(0.8, 0), false),
          new Symbol("tick", Path2D.from(-0.7, 0).lineTo(-0.2, 0.55).lineTo(0.7, -0.5), false),
          new Symbol(
              "heart",
              Path2D.from(0, 0.95)
                  .curveTo(-1.7, -0.2, -0.6, -1.4, 0, -0.45)
                  .curveTo(0.6, -1.4, 1.7, -0.2, 0, 0.95)
                  .close(),
              true),
          new Symbol(
              "moon",
              Path2D.from(0.45, -0.95)
                  .curveTo(-1.35, -1.1, -1.35, 1.1, 0.45, 0.95)
                  .curveTo(-0.4, 0.5, -0.4, -0.5, 0.45, -0.95)
                  .close(),
              true),
          new Symbol(
              "stripes",
              Path2D.from(-0.42, -0.7).lineTo(-0.42, 0.7).moveTo(0.42, -0.7).lineTo(0.42, 0.7),
              false),
          new Symbol(
              "hourglass",
              Path2D.from(-0.8, -0.85)
                  .lineTo(0.8, -0.85)
                  .lineTo(0.1, 0)
                  .lineTo(0.8, 0.85)
                  .lineTo(-0.8, 0.85)
                  .lineTo(-0.1, 0)
                  .close(),
              true),
          new Symbol(
              "wave", Path2D.from(-0.9, 0.2).curveTo(-0.3, -1.5, 0.3, 1.5, 0.9, -0.2), false));

  private Symbols() {}

  /** A word for the shape, such as "star". */
  public static String name(int index) {
    return ALL.get(index % ALL.size()).name();
  }

  /** A badge that fills a square. */
  public static void draw(Canvas canvas, int index, Rect square, Color ink, Color badge) {
    canvas.box(square, square.width(), badge);
    Canvas inside =
        canvas.translate(square.centerX(), square.centerY()).scale(square.width() * 0.33);
    Symbol symbol = ALL.get(index % ALL.size());
    if (symbol.filled()) {
      inside.fill(symbol.shape(), ink);
    } else {
      inside.stroke(symbol.shape(), 0.45, ink);
    }
  }

  /** Corners round a circle from its top, at two radii in turn, and turned by a share of a side. */
  private static Path2D polygon(int corners, double even, double odd, double turn) {
    float[] points = new float[2 * corners];
    for (int i = 0; i < corners; i++) {
      double angle = 2 * Math.PI * (i + turn) / corners;
      double radius = i % 2 == 0 ? even : odd;
      points[2 * i] = (float) (radius * Math.sin(angle));
      points[2 * i + 1] = (float) (-radius * Math.cos(angle));
    }
    return Path2D.of("M" + "L".repeat(corners - 1) + "Z", points);
  }
}
