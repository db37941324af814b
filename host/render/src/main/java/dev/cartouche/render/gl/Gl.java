package dev.cartouche.render.gl;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the renderer asks of a graphics driver. Each method is a few calls that OpenGL 3.3,
 * OpenGL ES 3.0 and WebGL2 all have. Handles are positive, and 0 is none, or the window. Buffers
 * are direct, in native order, and used from their start to their limit before the call returns.
 */
public interface Gl {
  /**
   * What differs between drivers.
   *
   * @param device the name in {@code GL_RENDERER}
   * @param es whether shaders are GLSL ES 3.00 rather than GLSL 3.30
   * @param longestSide of a framebuffer, in pixels
   * @param floatTarget the best that can be both drawn to and filtered; with none, no shadow is
   *     cast
   */
  record Capabilities(
      String device, boolean es, int mostSamples, int longestSide, @Nullable Format floatTarget) {}

  /** A buffer keeps one role for life, as WebGL demands. */
  enum Resource {
    VERTICES,
    INDICES,
    UNIFORMS,
    VERTEX_ARRAY,
    PROGRAM,
    TEXTURE,
    FRAMEBUFFER,
    RENDERBUFFER
  }

  /** Floats of 16 bits are passed as halves. */
  enum Format {
    R8,
    R16F,
    RGBA8,
    /** RGBA8, or with red and blue swapped where that copies faster to the window. */
    WINDOW,
    RGBA16F,
    RGBA32F
  }

  /** Floats, or a colour's four bytes scaled to 1. */
  enum Attribute {
    VEC2,
    VEC3,
    VEC4,
    COLOR
  }

  /** How often an attribute advances. One that is off reads as 0.5, 0.5. */
  enum Rate {
    OFF,
    VERTEX,
    INSTANCE
  }

  enum Mipmaps {
    NONE,
    NEAREST,
    LINEAR
  }

  /** Colours are premultiplied. */
  enum Blend {
    OFF,
    OVER,
    /** Lowers the alpha below by as much as it covers. */
    OVER_ERASING_ALPHA
  }

  /** A test passes what is as near or nearer. */
  enum Depth {
    OFF,
    TEST,
    WRITE,
    TEST_AND_WRITE
  }

  enum Cull {
    NONE,
    BACK,
    FRONT
  }

  Capabilities capabilities();

  int create(Resource kind);

  void delete(Resource kind, int handle);

  /** Binds a buffer, vertex array or program. Uniforms go to binding point 0. */
  void bind(Resource kind, int handle);

  /**
   * Compiles a program, and may leave it bound. A driver's refusal is thrown with its log, here or
   * when the program is first bound. Sampler n reads texture unit n.
   */
  void link(int program, String vertex, String fragment, List<String> samplers);

  /** Sets a {@code vec4}, or an array of them, of the bound program. */
  void uniform(int program, String name, float[] values);

  /** Replaces the bound buffer's contents. */
  void upload(Resource kind, ByteBuffer data, boolean usedOnce);

  void enableAttribute(int location, Rate rate);

  /** Points into the bound vertices, in bytes. */
  void attribute(int location, Attribute type, int stride, int offset);

  /** The four methods that follow act on this texture. */
  void bindTexture(int unit, int texture);

  void allocateTexture(Format format, int width, int height);

  /** Each row is a multiple of four bytes. */
  void writeTexture(Format format, Area area, ByteBuffer texels);

  void generateMipmaps();

  /** Filters linearly. A driver without anisotropic filtering ignores that number. */
  void sampling(Mipmaps mipmaps, boolean repeat, int anisotropy);

  /** Also sets the viewport. The three methods that follow act on this framebuffer. */
  void bindFramebuffer(int framebuffer, int width, int height);

  void attachTexture(int texture);

  /** Allocates and attaches DEPTH24_STENCIL8, or else RGBA8. */
  void attachRenderbuffer(int renderbuffer, boolean depth, int samples, int width, int height);

  void readPixels(Format format, Area area, ByteBuffer into);

  /** Blits colour, which turns the scissor off and leaves any framebuffer bound. */
  void copy(int from, Area read, int to, Area written, boolean flipped);

  /** Null turns it off. */
  void scissor(@Nullable Area area);

  void blend(Blend mode);

  void depth(Depth mode);

  void cull(Cull faces, boolean clockwise);

  void colorMask(boolean color, boolean alpha);

  /** Zeros turn it off. */
  void polygonOffset(float factor, float units);

  /** Clears to black, and with {@code depth} to the far plane too. */
  void clear(float alpha, boolean depth);

  /** Clears the stencil too, which is quicker than sparing it. */
  void clearDepth(float depth);

  void drawTriangles(int corners);

  /** Draws triangles by the bound indices, which are of 32 bits. */
  void drawInstances(int corners, int instances);

  void flush();

  /** Takes one of the errors that have built up, or gives 0. It may wait for the driver. */
  int takeError();

  /** Whether a framebuffer can be drawn to. It may wait, and leaves any framebuffer bound. */
  boolean isComplete(int framebuffer);

  /** Frees the shader compiler's memory, where the driver can. */
  void releaseCompiler();
}
