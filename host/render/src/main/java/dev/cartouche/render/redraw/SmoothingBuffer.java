package dev.cartouche.render.redraw;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Framebuffer;
import dev.cartouche.render.gpu.Gpu;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/**
 * Part of a scene, fetched to have its edges smoothed. Only that step may leave OpenGL's thread.
 */
final class SmoothingBuffer {
  private final Gl gl;
  private final Area whole;
  private final int[] pixels;

  private final ByteBuffer bytes;
  private final IntBuffer shared;

  private final EdgeSmoother smoother = new EdgeSmoother();
  private Area area = Area.NONE;
  private Area read = Area.NONE;

  /** For parts of a window that are at most this high. */
  SmoothingBuffer(Gl gl, Area whole, int height) {
    this.gl = gl;
    this.whole = whole;
    pixels = new int[whole.width() * (height + 2 * EdgeSmoother.REACH)];
    bytes = Gpu.allocate(4 * pixels.length);
    shared = bytes.asIntBuffer();
  }

  /** Reads an area of the bound framebuffer, with all that can bear on it. */
  void fetch(Area wanted) {
    area = wanted;
    read = area.grown(EdgeSmoother.REACH).intersect(whole);
    gl.readPixels(Gl.Format.WINDOW, read, bytes.limit(4 * (int) read.size()));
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

  /** Writes it to a framebuffer that is upside down too, and whose texture is bound. */
  void store(Framebuffer to) {
    gl.writeTexture(Gl.Format.WINDOW, to.stored(area), bytes.limit(4 * (int) area.size()));
  }
}
