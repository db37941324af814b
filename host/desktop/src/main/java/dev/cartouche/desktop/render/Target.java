package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDeleteFramebuffers;
import static org.lwjgl.opengl.GL33C.glDeleteRenderbuffers;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorageMultisample;
import static org.lwjgl.opengl.GL33C.glViewport;

import java.util.ArrayList;
import java.util.List;

/** A framebuffer and what is attached to it. Making one leaves it bound. */
final class Target implements AutoCloseable {
  private final Gpu gpu;
  private final int width;
  private final int height;
  private final int framebuffer = glGenFramebuffers();
  private final List<Integer> renderbuffers = new ArrayList<>();
  private int texture;

  private Target(Gpu gpu, int width, int height) {
    this.gpu = gpu;
    this.width = width;
    this.height = height;
    gpu.countObjects(1);
    bind();
  }

  static Target multisampled(Gpu gpu, int width, int height, int samples) {
    Target target = new Target(gpu, width, height);
    target.attach(GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    target.attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
    return target;
  }

  /**
   * One whose bytes Mesa orders as a window's and an int's are, so that copying is only copying.
   */
  static Target picture(Gpu gpu, int width, int height) {
    return readable(gpu, Unit.BEHIND, GL_RGBA, width, height);
  }

  /** One that a shader can read afterwards. */
  static Target readable(Gpu gpu, Unit unit, int format, int width, int height) {
    Target target = new Target(gpu, width, height);
    target.texture = unit.create(format, width, height);
    gpu.countObjects(1);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target.texture, 0);
    return target;
  }

  /** Copies part of one framebuffer to the same place in another. */
  static void copy(int from, int to, Area part) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(
        part.left(),
        part.bottom(),
        part.right(),
        part.top(),
        part.left(),
        part.bottom(),
        part.right(),
        part.top(),
        GL_COLOR_BUFFER_BIT,
        GL_NEAREST);
  }

  Target withDepth() {
    attach(GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, 0);
    return this;
  }

  int framebuffer() {
    return framebuffer;
  }

  int texture() {
    return texture;
  }

  boolean measures(int wantedWidth, int wantedHeight) {
    return width == wantedWidth && height == wantedHeight;
  }

  void bind() {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
  }

  Screenshot read() {
    bind();
    int[] fromBottom = new int[width * height];
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, fromBottom);
    int[] fromTop = new int[fromBottom.length];
    for (int row = 0; row < height; row++) {
      for (int x = 0; x < width; x++) {
        fromTop[(height - 1 - row) * width + x] = fromBottom[row * width + x] | 0xff000000;
      }
    }
    return new Screenshot(width, height, fromTop);
  }

  @Override
  public void close() {
    glDeleteFramebuffers(framebuffer);
    glDeleteTextures(texture);
    renderbuffers.forEach(renderbuffer -> glDeleteRenderbuffers(renderbuffer));
    gpu.countObjects(-1 - renderbuffers.size() - (texture == 0 ? 0 : 1));
  }

  private void attach(int attachment, int format, int samples) {
    int renderbuffer = glGenRenderbuffers();
    renderbuffers.add(renderbuffer);
    gpu.countObjects(1);
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
  }
}
