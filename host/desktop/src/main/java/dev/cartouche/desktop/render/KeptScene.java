package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

/**
 * The last scene's pixels, as drawn and with their edges smoothed. A software renderer pays dearly
 * for every pixel, so the next scene is drawn over only the part of these that has changed.
 */
final class KeptScene implements AutoCloseable {
  final Target drawn;

  /** Upside down, as a window's own pixels are, which lets Mesa copy them without a shader. */
  private final Target smoothed;

  private final Area whole;
  private final int[] rough;
  private final int[] smooth;

  KeptScene(Gpu gpu, int width, int height) {
    drawn = Target.picture(gpu, width, height).withDepth();
    smoothed = Target.picture(gpu, width, height);
    whole = new Area(0, 0, width, height);
    rough = new int[width * height];
    smooth = new int[width * height];
  }

  /** Brings the smoothed picture up to date with a part that has been drawn again. */
  void smooth(Area stale) {
    Area affected = stale.grown(EdgeSmoother.REACH).intersect(whole);
    Area read = affected.grown(EdgeSmoother.REACH).intersect(whole);
    drawn.bind();
    glReadPixels(
        read.left(),
        read.bottom(),
        read.width(),
        read.height(),
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        rough);
    EdgeSmoother.smooth(rough, smooth, read.width(), read.height());
    for (int row = 0; row < read.height(); row++) {
      System.arraycopy(
          smooth,
          row * read.width(),
          rough,
          (read.height() - 1 - row) * read.width(),
          read.width());
    }
    Unit.BEHIND.bind(smoothed.texture());
    unpack(read.width(), affected.left() - read.left(), read.top() - affected.top());
    glTexSubImage2D(
        GL_TEXTURE_2D,
        0,
        affected.left(),
        whole.top() - affected.top(),
        affected.width(),
        affected.height(),
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        rough);
    unpack(0, 0, 0);
  }

  void copyTo(int framebuffer) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, smoothed.framebuffer());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(
        0,
        whole.top(),
        whole.right(),
        0,
        0,
        0,
        whole.right(),
        whole.top(),
        GL_COLOR_BUFFER_BIT,
        GL_NEAREST);
  }

  @Override
  public void close() {
    drawn.close();
    smoothed.close();
  }

  private static void unpack(int rowLength, int skippedPixels, int skippedRows) {
    glPixelStorei(GL_UNPACK_ROW_LENGTH, rowLength);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, skippedPixels);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, skippedRows);
  }
}
