package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.spi.Rect;
import org.jspecify.annotations.Nullable;

/** A drawing's size in dp, and the pixels it is stretched over. */
record Stage(double width, double height, int pixelWidth, int pixelHeight) {
  /** Pixels to the dp. */
  double density() {
    return Math.sqrt(pixelWidth / width * (pixelHeight / height));
  }

  /** Confines drawing to an area in dp, or with null frees it. */
  void clip(@Nullable Rect area) {
    if (area == null) {
      glDisable(GL_SCISSOR_TEST);
      return;
    }
    int left = pixel(area.x() / width, pixelWidth);
    int right = pixel(area.right() / width, pixelWidth);
    int top = pixel(area.y() / height, pixelHeight);
    int bottom = pixel(area.bottom() / height, pixelHeight);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, pixelHeight - bottom, right - left, bottom - top);
  }

  private static int pixel(double fraction, int pixels) {
    return (int) Math.round(Math.max(0, Math.min(1, fraction)) * pixels);
  }
}
