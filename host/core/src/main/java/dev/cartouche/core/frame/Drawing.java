package dev.cartouche.core.frame;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One recorded picture, back to front. It is laid out for a window of {@code width} by {@code
 * height} dp, and a renderer stretches it over however many pixels it has.
 */
public record Drawing(
    double width,
    double height,
    @Nullable Backdrop backdrop,
    @Nullable Rays rays,
    @Nullable World world,
    List<Mark> marks) {

  /** What fills the window behind everything else. */
  public sealed interface Backdrop {}

  /** A vertical fade. */
  public record Fade(Color top, Color bottom) implements Backdrop {}

  /** An image that covers the window, cropped about its middle. */
  public record Wallpaper(Image image) implements Backdrop {}

  /** Soft rays from a point. */
  public record Rays(double x, double y, int count, double angle, Color color) {
    public Rays {
      Numbers.finite("The rays' centre and angle", x, y, angle);
      if (count < 1 || count > 256) {
        throw new IllegalArgumentException(
            "The number of rays must be from 1 to 256, but is " + count);
      }
    }
  }
}
