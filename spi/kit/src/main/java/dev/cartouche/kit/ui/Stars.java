package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import java.util.function.DoubleUnaryOperator;

/** A row of stars, some of them earned. It declares no region: give the count to its owner's. */
public final class Stars {
  /** From the start of {@link #popping} to the first star, and from each star to the next. */
  private static final double INTERVAL = 0.28;

  private static final double POP_SECONDS = 0.32;
  private static final double TIP = 0.575;
  private static final double NOTCH = 0.3;

  /** About the origin, one unit across. Its corners are rounded, so that one fill draws it. */
  private static final Path2D SHAPE = shape();

  private final int earned;
  private final int total;
  private final boolean arched;
  private final double seconds;

  private Stars(int earned, int total, boolean arched, double seconds) {
    this.earned = earned;
    this.total = total;
    this.arched = arched;
    this.seconds = seconds;
  }

  /** A row of {@code total}, of which the first {@code earned} are gold. */
  public static Stars of(int earned, int total) {
    return new Stars(earned, total, false, Double.POSITIVE_INFINITY);
  }

  /** In an arch, with the middle star the largest. */
  Stars arched() {
    return new Stars(earned, total, true, seconds);
  }

  /** As they are this long after they began to pop in, one after another. */
  Stars popping(double seconds) {
    return new Stars(earned, total, arched, seconds);
  }

  /** Draws them in the middle of an area, as large as fits. */
  public void draw(Ui ui, Rect area) {
    double size = Math.min(area.height(), area.width() / Math.max(1, total * 1.08));
    for (int i = 0; i < total; i++) {
      double place = i - (total - 1) / 2.0;
      double lean = arched && total > 1 ? place / ((total - 1) / 2.0) : 0;
      double own = size * (1 - 0.22 * Math.abs(lean));
      Canvas at =
          ui.canvas()
              .translate(
                  area.centerX() + place * size * (arched ? 1 : 1.08),
                  area.centerY() + lean * lean * size * 0.11)
              .rotate(lean * 0.24);
      double t =
          i >= earned
              ? 0
              : ui.reducedMotion() ? 1 : Ease.clamp((seconds - (i + 1) * INTERVAL) / POP_SECONDS);
      if (t < 1) {
        star(ui, at, own, false);
      }
      if (t > 0) {
        double swell = Ease.out(t) + 0.35 * Math.sin(Math.PI * t);
        star(ui, at.rotate((Ease.out(t) - 1) * 0.7).scale(swell), own, true);
      }
    }
  }

  /** One star about the canvas's origin. */
  static void star(Ui ui, Canvas canvas, double size, boolean earned) {
    Canvas unit = canvas.scale(size);
    if (!earned) {
      // A hollow in whatever is behind it, so that it never passes for an earned one.
      Color ink = ui.color(Tone.INK).mix(ui.color(Tone.ACCENT), 0.3);
      unit.fill(SHAPE, Gradient.linear(0, -0.5, 0, 0.4, ink.alpha(0.36), ink.alpha(0.2)));
      return;
    }
    Color gold = ui.color(Tone.STAR);
    unit.translate(0, 0.015).scale(1.04).fill(SHAPE, Surfaces.side(ui, gold));
    unit.scale(0.89)
        .fill(SHAPE, Gradient.linear(0, -0.4, 0, 0.2, gold.mix(Color.WHITE, 0.5), gold));
    if (size > 36) {
      unit.stroke(Path2D.from(-0.09, -0.12).lineTo(-0.02, -0.26), 0.045, Color.WHITE.alpha(0.8));
    }
  }

  private static Path2D shape() {
    Path2D path = Path2D.from(x(0, -1), y(0, -1));
    for (int corner = 0; corner < 10; corner++) {
      path =
          path.curveTo(
                  x(corner, -0.3),
                  y(corner, -0.3),
                  x(corner, 0.3),
                  y(corner, 0.3),
                  x(corner, 1),
                  y(corner, 1))
              .lineTo(x(corner + 1, -1), y(corner + 1, -1));
    }
    return path.close();
  }

  private static double x(int corner, double toward) {
    return near(corner, toward, Math::sin);
  }

  private static double y(int corner, double toward) {
    return 0.04 - near(corner, toward, Math::cos);
  }

  /** A coordinate of a corner, moved a little towards the one before (-1) or after (1). */
  private static double near(int corner, double toward, DoubleUnaryOperator axis) {
    boolean tip = corner % 2 == 0;
    double here = (tip ? TIP : NOTCH) * axis.applyAsDouble(corner * Math.PI / 5);
    double there =
        (tip ? NOTCH : TIP) * axis.applyAsDouble((corner + Math.signum(toward)) * Math.PI / 5);
    return Ease.mix(here, there, Math.abs(toward) * (tip ? 0.4 : 0.14));
  }
}
