package dev.cartouche.core.frame;

import dev.cartouche.spi.Rect;
import org.jspecify.annotations.Nullable;

/**
 * How a mark's own coordinates reach the window: magnified by {@code scale}, turned clockwise by
 * {@code angle}, then moved to {@code x, y}. The clip is in the window's dp.
 */
public record Pen(
    double x, double y, double scale, double angle, double opacity, @Nullable Rect clip) {
  public static final Pen PLAIN = new Pen(0, 0, 1, 0, 1, null);

  public Pen {
    Numbers.finite("A canvas's origin, scale, angle and opacity", x, y, scale, angle, opacity);
    opacity = Math.max(0, Math.min(1, opacity));
  }

  public double windowX(double localX, double localY) {
    return x + scale * (localX * Math.cos(angle) - localY * Math.sin(angle));
  }

  public double windowY(double localX, double localY) {
    return y + scale * (localX * Math.sin(angle) + localY * Math.cos(angle));
  }

  /** The upright box, in the window, round a rectangle in this pen's coordinates. */
  public Rect windowBounds(Rect local) {
    double cos = Math.abs(scale * Math.cos(angle));
    double sin = Math.abs(scale * Math.sin(angle));
    return Rect.around(
        windowX(local.centerX(), local.centerY()),
        windowY(local.centerX(), local.centerY()),
        local.width() * cos + local.height() * sin,
        local.width() * sin + local.height() * cos);
  }
}
