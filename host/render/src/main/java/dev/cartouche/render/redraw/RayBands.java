package dev.cartouche.render.redraw;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.render.canvas.BackdropPainter;
import dev.cartouche.spi.Color;
import java.util.Arrays;

/**
 * How far a backdrop's rays have turned in each band across the window. They turn in steps too
 * small to see, one band after another, so that slow rays change only one band in a frame.
 */
final class RayBands {
  static final int COUNT = 10;

  /** The most that one step changes a channel. */
  private static final double UNSEEN = 1.5 / 255;

  /** The steepest change in a ray's strength, in canvas.glsl, for a turn by one ray. */
  private static final double STEEPEST = 2 * 1.7 * 1.5;

  private RayBands() {}

  /** For each band from the top, the part of a ray that has turned past. */
  static double[] turns(Drawing drawing) {
    Drawing.Rays rays = drawing.rays();
    double[] turns = new double[COUNT];
    if (rays == null) {
      return turns;
    }
    double contrast =
        drawing.backdrop() instanceof Drawing.Fade fade
            ? Math.max(distance(rays.color(), fade.top()), distance(rays.color(), fade.bottom()))
            : 1;
    double step = UNSEEN / Math.max(UNSEEN, STEEPEST * contrast * rays.color().alpha());
    double steps = BackdropPainter.turns(rays) / step;
    Arrays.setAll(turns, band -> Math.floor(steps + (double) band / COUNT) * step % 1);
    return turns;
  }

  private static double distance(Color first, Color second) {
    return Math.max(
        Math.abs(first.red() - second.red()),
        Math.max(Math.abs(first.green() - second.green()), Math.abs(first.blue() - second.blue())));
  }
}
