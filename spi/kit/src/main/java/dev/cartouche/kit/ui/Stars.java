package dev.cartouche.kit.ui;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;

/** A row of stars, some of them earned. It declares no region: give the count to its owner's. */
public final class Stars {
  /** From the start of {@link #popping} to the first star, and from each star to the next. */
  public static final double INTERVAL = 0.28;

  private static final double POP_SECONDS = 0.32;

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

  public static Stars of(int earned, int total) {
    return new Stars(earned, total, false, Double.POSITIVE_INFINITY);
  }

  /** In an arch, with the middle star the largest. */
  public Stars arched() {
    return new Stars(earned, total, true, seconds);
  }

  /** As they are this long after they began to pop in, one after another. */
  public Stars popping(double seconds) {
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
    Canvas grid = Icon.onGrid(canvas, 0, 0, size * 0.96);
    if (!earned) {
      Color edge = ui.color(Tone.EDGE);
      Icon.STAR.fillSolids(grid, 3, edge);
      Icon.STAR.fillSolids(grid.translate(0, 0.25), 1.4, edge.mix(ui.color(Tone.WELL), 0.6));
      return;
    }
    Color gold = ui.color(Tone.STAR);
    Color rim = Surfaces.side(ui, gold);
    Icon.STAR.fillSolids(grid.translate(0, 0.45), 3.4, rim);
    Icon.STAR.fillSolids(grid, 1.6, Gradient.linear(0, 3, 0, 17, gold.mix(Color.WHITE, 0.5), gold));
    if (size > 36) {
      grid.stroke(Path2D.from(9.9, 9.2).lineTo(11.7, 5.8), 1.1, Color.WHITE.alpha(0.8));
    }
  }
}
