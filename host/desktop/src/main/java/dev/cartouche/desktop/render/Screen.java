package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import org.jspecify.annotations.Nullable;

/**
 * Where a frame is drawn, and how its edges are smoothed: in a multisampled buffer that is resolved
 * at the end, or straight into its destination with a filter run over the edges.
 */
final class Screen implements AutoCloseable {
  /** Past this many pixels they are small, and many samples each would take a lot of memory. */
  private static final int DENSE = 2560 * 1440;

  private final Gpu gpu;
  private final int mostSamples = glGetInteger(GL_MAX_SAMPLES);
  private final int noVertices = glGenVertexArrays();
  private @Nullable Target multisampled;
  private @Nullable Target copy;
  private int destination;
  private int width;
  private int height;
  private int samples;
  private boolean depthUsed;

  Screen(Gpu gpu) {
    this.gpu = gpu;
    gpu.countObjects(1);
  }

  void begin(int framebuffer, int pixelWidth, int pixelHeight) {
    int affordable = pixelWidth * pixelHeight > DENSE ? Math.min(4, mostSamples) : mostSamples;
    int wanted = Math.min(gpu.tier().samples(), affordable);
    if (pixelWidth != width || pixelHeight != height || wanted != samples) {
      release();
      width = pixelWidth;
      height = pixelHeight;
      samples = wanted;
      multisampled = samples > 1 ? Target.drawable(gpu, width, height, samples) : null;
    }
    destination = framebuffer;
    bind();
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DITHER);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_STENCIL_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    depthUsed = false;
  }

  /** Readies the depth buffer for a scene; the first of a frame finds it clear already. */
  void clearDepth() {
    if (depthUsed) {
      glClear(GL_DEPTH_BUFFER_BIT);
    }
    depthUsed = true;
  }

  void bind() {
    glBindFramebuffer(GL_FRAMEBUFFER, drawnInto());
    glViewport(0, 0, width, height);
  }

  /** Copies what has been drawn so far for shaders to read as {@link Unit#BEHIND}. */
  Target copyBehind() {
    if (copy == null) {
      copy = Target.readable(gpu, Unit.BEHIND, GL_RGB8, width, height);
    }
    blit(drawnInto(), copy.framebuffer());
    Unit.BEHIND.bind(copy.texture());
    bind();
    return copy;
  }

  /** Smooths the edges drawn so far, unless multisampling already has. */
  void smoothEdges() {
    if (multisampled != null) {
      return;
    }
    copyBehind();
    Gpu.blend(false);
    glDisable(GL_DEPTH_TEST);
    // A cheap pass marks the edges, so that the dear one runs on few pixels.
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 1, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
    glColorMask(false, false, false, false);
    filter(0);
    glColorMask(true, true, true, true);
    glStencilFunc(GL_EQUAL, 1, 0xff);
    glStencilOp(GL_KEEP, GL_KEEP, GL_ZERO);
    filter(Feature.SECOND_PASS.bit);
    glDisable(GL_STENCIL_TEST);
    glEnable(GL_DEPTH_TEST);
  }

  /** Runs the current program over every pixel of the current viewport. */
  void cover() {
    glDisable(GL_CULL_FACE);
    glBindVertexArray(noVertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    gpu.countDraw(1);
  }

  void end() {
    glDisable(GL_SCISSOR_TEST);
    if (multisampled != null) {
      // Some drivers resolve only into the very same format, which the window's may not be.
      blit(copyBehind().framebuffer(), destination);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
  }

  @Override
  public void close() {
    release();
    glDeleteVertexArrays(noVertices);
    gpu.countObjects(-1);
  }

  private void filter(int pass) {
    glUniform2f(gpu.use(Shader.SMOOTH, pass).uniform("pixel"), 1f / width, 1f / height);
    cover();
  }

  private int drawnInto() {
    return multisampled == null ? destination : multisampled.framebuffer();
  }

  private void blit(int from, int to) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }

  private void release() {
    if (multisampled != null) {
      multisampled.close();
      multisampled = null;
    }
    if (copy != null) {
      copy.close();
      copy = null;
    }
  }
}
