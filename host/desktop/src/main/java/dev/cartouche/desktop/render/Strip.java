package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;

/**
 * Part of a scene, fetched to have its edges smoothed. Only that step may leave OpenGL's thread.
 */
final class Strip {
  private final Area whole;
  private final int[] pixels;

  /** An array given to OpenGL would be copied whole, there and back. */
  private final IntBuffer shared;

  private final EdgeSmoother smoother = new EdgeSmoother();
  private Area area = Area.NONE;
  private Area read = Area.NONE;

  /** For parts of a window that are at most this high. */
  Strip(Area whole, int height) {
    this.whole = whole;
    pixels = new int[whole.width() * (height + 2 * EdgeSmoother.REACH)];
    shared = BufferUtils.createIntBuffer(pixels.length);
  }

  /** Reads an area of the bound framebuffer, with all that can bear on it. */
  void fetch(Area wanted) {
    area = wanted;
    read = area.grown(EdgeSmoother.REACH).intersect(whole);
    glReadPixels(
        read.left(),
        read.bottom(),
        read.width(),
        read.height(),
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        shared);
  }

  /** Smooths the area, and turns it upside down. */
  void smooth() {
    shared.get(0, pixels, 0, read.width() * read.height());
    smoother.smooth(pixels, read.width(), read.height());
    for (int row = 0; row < area.height(); row++) {
      int from = (area.top() - 1 - row - read.bottom()) * read.width() + area.left() - read.left();
      shared.put(row * area.width(), pixels, from, area.width());
    }
  }

  /** Writes it to the bound texture, which is upside down too. */
  void store() {
    glTexSubImage2D(
        GL_TEXTURE_2D,
        0,
        area.left(),
        whole.top() - area.top(),
        area.width(),
        area.height(),
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        shared);
  }
}
