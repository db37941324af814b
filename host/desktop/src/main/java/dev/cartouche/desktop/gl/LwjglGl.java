package dev.cartouche.desktop.gl;

import static org.lwjgl.opengl.EXTTextureFilterAnisotropic.GL_TEXTURE_MAX_ANISOTROPY_EXT;
import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import java.lang.System.Logger.Level;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.ARBES2Compatibility;
import org.lwjgl.opengl.GL;

/** The OpenGL 3.3 core context that is current on this thread. */
final class LwjglGl implements Gl {
  LwjglGl() {
    glDisable(GL_DITHER);
  }

  @Override
  public Capabilities capabilities() {
    return new Capabilities(
        Objects.requireNonNullElse(glGetString(GL_RENDERER), "unknown"),
        false,
        glGetInteger(GL_MAX_SAMPLES),
        glGetInteger(GL_MAX_RENDERBUFFER_SIZE),
        Format.RGBA32F);
  }

  @Override
  public int create(Resource kind) {
    return switch (kind) {
      case VERTICES, INDICES, UNIFORMS -> glGenBuffers();
      case VERTEX_ARRAY -> glGenVertexArrays();
      case PROGRAM -> glCreateProgram();
      case TEXTURE -> glGenTextures();
      case FRAMEBUFFER -> glGenFramebuffers();
      case RENDERBUFFER -> glGenRenderbuffers();
    };
  }

  @Override
  public void delete(Resource kind, int handle) {
    switch (kind) {
      case VERTICES, INDICES, UNIFORMS -> glDeleteBuffers(handle);
      case VERTEX_ARRAY -> glDeleteVertexArrays(handle);
      case PROGRAM -> glDeleteProgram(handle);
      case TEXTURE -> glDeleteTextures(handle);
      case FRAMEBUFFER -> glDeleteFramebuffers(handle);
      case RENDERBUFFER -> glDeleteRenderbuffers(handle);
    }
  }

  @Override
  public void bind(Resource kind, int handle) {
    switch (kind) {
      case VERTEX_ARRAY -> glBindVertexArray(handle);
      case PROGRAM -> glUseProgram(handle);
      case UNIFORMS -> glBindBufferBase(GL_UNIFORM_BUFFER, 0, handle);
      default -> glBindBuffer(target(kind), handle);
    }
  }

  @Override
  public void link(int program, String vertex, String fragment, List<String> samplers) {
    int[] shaders = {compile(GL_VERTEX_SHADER, vertex), compile(GL_FRAGMENT_SHADER, fragment)};
    for (int shader : shaders) {
      glAttachShader(program, shader);
    }
    glLinkProgram(program);
    for (int shader : shaders) {
      // The driver keeps all that it parsed for as long as they are attached.
      glDetachShader(program, shader);
      glDeleteShader(shader);
    }
    if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
      throw refused(glGetProgramInfoLog(program));
    }
    glUseProgram(program);
    for (int unit = 0; unit < samplers.size(); unit++) {
      glUniform1i(glGetUniformLocation(program, samplers.get(unit)), unit);
    }
  }

  @Override
  public void uniform(int program, String name, float[] values) {
    glUniform4fv(glGetUniformLocation(program, name), values);
  }

  @Override
  public void upload(Resource kind, ByteBuffer data, boolean usedOnce) {
    glBufferData(target(kind), data, usedOnce ? GL_STREAM_DRAW : GL_STATIC_DRAW);
  }

  @Override
  public void enableAttribute(int location, Rate rate) {
    if (rate == Rate.OFF) {
      glDisableVertexAttribArray(location);
      glVertexAttrib2f(location, 0.5f, 0.5f);
    } else {
      glEnableVertexAttribArray(location);
      glVertexAttribDivisor(location, rate == Rate.INSTANCE ? 1 : 0);
    }
  }

  @Override
  public void attribute(int location, Attribute type, int stride, int offset) {
    int size = type == Attribute.VEC2 ? 2 : type == Attribute.VEC3 ? 3 : 4;
    boolean bytes = type == Attribute.COLOR;
    glVertexAttribPointer(
        location, size, bytes ? GL_UNSIGNED_BYTE : GL_FLOAT, bytes, stride, offset);
  }

  @Override
  public void bindTexture(int unit, int texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
  }

  @Override
  public void allocateTexture(Format format, int width, int height) {
    int stored =
        switch (format) {
          case R8 -> GL_R8;
          case R16F -> GL_R16F;
          case RGBA8 -> GL_RGBA8;
          // Given no size, Mesa orders the bytes as a window's are, so that copying is only
          // copying.
          case WINDOW -> GL_RGBA;
          case RGBA16F -> GL_RGBA16F;
          case RGBA32F -> GL_RGBA32F;
        };
    glTexImage2D(GL_TEXTURE_2D, 0, stored, width, height, 0, channels(format), type(format), 0L);
  }

  @Override
  public void writeTexture(Format format, Area area, ByteBuffer texels) {
    glTexSubImage2D(
        GL_TEXTURE_2D,
        0,
        area.left(),
        area.bottom(),
        area.width(),
        area.height(),
        channels(format),
        type(format),
        texels);
  }

  @Override
  public void generateMipmaps() {
    glGenerateMipmap(GL_TEXTURE_2D);
  }

  @Override
  public void sampling(Mipmaps mipmaps, boolean repeat, int anisotropy) {
    int mipmapped = mipmaps == Mipmaps.LINEAR ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST;
    glTexParameteri(
        GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, mipmaps == Mipmaps.NONE ? GL_LINEAR : mipmapped);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    if (GL.getCapabilities().GL_EXT_texture_filter_anisotropic) {
      glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, anisotropy);
    }
  }

  @Override
  public void bindFramebuffer(int framebuffer, int width, int height) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
  }

  @Override
  public void attachTexture(int texture) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
  }

  @Override
  public void attachRenderbuffer(int handle, boolean depth, int samples, int width, int height) {
    int format = depth ? GL_DEPTH24_STENCIL8 : GL_RGBA8;
    int attachment = depth ? GL_DEPTH_STENCIL_ATTACHMENT : GL_COLOR_ATTACHMENT0;
    glBindRenderbuffer(GL_RENDERBUFFER, handle);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, handle);
  }

  @Override
  public void readPixels(Format format, Area area, ByteBuffer to) {
    glReadPixels(
        area.left(),
        area.bottom(),
        area.width(),
        area.height(),
        channels(format),
        type(format),
        to);
  }

  @Override
  public void copy(int from, Area read, int to, Area written, boolean flipped) {
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(
        read.left(),
        flipped ? read.top() : read.bottom(),
        read.right(),
        flipped ? read.bottom() : read.top(),
        written.left(),
        written.bottom(),
        written.right(),
        written.top(),
        GL_COLOR_BUFFER_BIT,
        GL_NEAREST);
  }

  @Override
  public void scissor(@Nullable Area area) {
    enable(GL_SCISSOR_TEST, area != null);
    if (area != null) {
      glScissor(area.left(), area.bottom(), area.width(), area.height());
    }
  }

  @Override
  public void blend(Blend mode) {
    enable(GL_BLEND, mode != Blend.OFF);
    int alpha = mode == Blend.OVER_ERASING_ALPHA ? GL_ZERO : GL_ONE;
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, alpha, GL_ONE_MINUS_SRC_ALPHA);
  }

  @Override
  public void depth(Depth mode) {
    enable(GL_DEPTH_TEST, mode != Depth.OFF);
    glDepthFunc(mode == Depth.WRITE ? GL_ALWAYS : GL_LEQUAL);
    glDepthMask(mode != Depth.TEST);
  }

  @Override
  public void cull(Cull faces, boolean clockwise) {
    enable(GL_CULL_FACE, faces != Cull.NONE);
    glCullFace(faces == Cull.FRONT ? GL_FRONT : GL_BACK);
    glFrontFace(clockwise ? GL_CW : GL_CCW);
  }

  @Override
  public void colorMask(boolean color, boolean alpha) {
    glColorMask(color, color, color, alpha);
  }

  @Override
  public void polygonOffset(float factor, float units) {
    enable(GL_POLYGON_OFFSET_FILL, factor != 0 || units != 0);
    glPolygonOffset(factor, units);
  }

  @Override
  public void clear(float alpha, boolean depth) {
    glClearColor(0, 0, 0, alpha);
    glClear(GL_COLOR_BUFFER_BIT | (depth ? GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT : 0));
  }

  @Override
  public void clearDepth(float depth) {
    glClearBufferfi(GL_DEPTH_STENCIL, 0, depth, 0);
  }

  @Override
  public void drawTriangles(int corners) {
    glDrawArrays(GL_TRIANGLES, 0, corners);
  }

  @Override
  public void drawInstances(int corners, int instances) {
    glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, 0, instances);
  }

  @Override
  public void flush() {
    glFlush();
  }

  @Override
  public int takeError() {
    return glGetError();
  }

  @Override
  public boolean isComplete(int framebuffer) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    return glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
  }

  @Override
  public void releaseCompiler() {
    if (GL.getCapabilities().GL_ARB_ES2_compatibility) {
      ARBES2Compatibility.glReleaseShaderCompiler();
    }
  }

  private static int compile(int stage, String source) {
    int shader = glCreateShader(stage);
    glShaderSource(shader, source);
    glCompileShader(shader);
    if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_FALSE) {
      throw refused(glGetShaderInfoLog(shader));
    }
    return shader;
  }

  private static GraphicsException refused(String log) {
    System.getLogger("dev.cartouche.desktop.gl").log(Level.ERROR, "A shader was refused: " + log);
    return new GraphicsException.ShaderRefused(
        log.strip().lines().findFirst().orElse("no reason given"));
  }

  private static int target(Resource buffer) {
    return buffer == Resource.INDICES
        ? GL_ELEMENT_ARRAY_BUFFER
        : buffer == Resource.UNIFORMS ? GL_UNIFORM_BUFFER : GL_ARRAY_BUFFER;
  }

  private static int channels(Format format) {
    boolean red = format == Format.R8 || format == Format.R16F;
    return red ? GL_RED : format == Format.WINDOW ? GL_BGRA : GL_RGBA;
  }

  private static int type(Format format) {
    boolean half = format == Format.R16F || format == Format.RGBA16F;
    return half ? GL_HALF_FLOAT : format == Format.RGBA32F ? GL_FLOAT : GL_UNSIGNED_BYTE;
  }

  private static void enable(int capability, boolean on) {
    if (on) {
      glEnable(capability);
    } else {
      glDisable(capability);
    }
  }
}
