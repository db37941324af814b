package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.spi.Rect;
import org.jspecify.annotations.Nullable;

/**
 * A drawing's size in dp, and the pixels it is stretched over.
 *
 * @param open the pixels that may be drawn on
 */
record Stage(double width, double height, int pixelWidth, int pixelHeight, Area open) {
  Stage(double width, double height, int pixelWidth, int pixelHeight) {
    this(width, height, pixelWidth, pixelHeight, new Area(0, 0, pixelWidth, pixelHeight));
  }

  Stage confinedTo(Area area) {
    return new Stage(width, height, pixelWidth, pixelHeight, open.intersect(area));
  }

  /** Pixels to the dp. */
  double density() {
    return Math.sqrt(pixelWidth / width * (pixelHeight / height));
  }

  /** What is open of a part of the window in dp, or with null of all of it. */
  Area openIn(@Nullable Rect part) {
    return part == null
        ? open
        : open.intersect(pixels(part.x(), part.y(), part.right(), part.bottom()));
  }

  /** Confines drawing to what is open of a part of the window in dp, or with null of all of it. */
  void clip(@Nullable Rect part) {
    Area area = openIn(part);
    Gpu.enable(GL_SCISSOR_TEST, area.width() < pixelWidth || area.height() < pixelHeight);
    glScissor(area.left(), area.bottom(), area.width(), area.height());
  }

  /** The pixels between four sides, given in dp. */
  Area pixels(double left, double top, double right, double bottom) {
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
