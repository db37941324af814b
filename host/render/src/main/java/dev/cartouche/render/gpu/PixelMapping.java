package dev.cartouche.render.gpu;

import dev.cartouche.render.gl.Area;
import dev.cartouche.spi.Rect;
import org.jspecify.annotations.Nullable;

/**
 * A drawing's size in dp, and the pixels it is stretched over.
 *
 * @param open the pixels that may be drawn on
 */
public record PixelMapping(
    double width, double height, int pixelWidth, int pixelHeight, Area open) {
  public PixelMapping(double width, double height, int pixelWidth, int pixelHeight) {
    this(width, height, pixelWidth, pixelHeight, new Area(0, 0, pixelWidth, pixelHeight));
  }

  public PixelMapping confinedTo(Area area) {
    return new PixelMapping(width, height, pixelWidth, pixelHeight, open.intersect(area));
  }

  /** Pixels to the dp. */
  public double density() {
    return Math.sqrt(pixelWidth / width * (pixelHeight / height));
  }

  /** The scissor for what is open of a part of the window in dp, or with null of all of it. */
  public @Nullable Area clip(@Nullable Rect part) {
    Area area =
        part == null
            ? open
            : open.intersect(pixels(part.x(), part.y(), part.right(), part.bottom()));
    return area.width() < pixelWidth || area.height() < pixelHeight ? area : null;
  }

  /** The pixels between four sides, given in dp. */
  public Area pixels(double left, double top, double right, double bottom) {
    return new Area(
        pixel(left / width, pixelWidth),
        pixelHeight - pixel(bottom / height, pixelHeight),
        pixel(right / width, pixelWidth),
        pixelHeight - pixel(top / height, pixelHeight));
  }

  private static int pixel(double fraction, int pixels) {
    return (int) Math.round(Math.max(0, Math.min(1, fraction)) * pixels);
  }
}
