package dev.cartouche.web.page;

import static org.teavm.jso.webgl.WebGL2RenderingContext.*;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.ArrayBufferView;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Uint16Array;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.webgl.WebGL2RenderingContext;
import org.teavm.jso.webgl.WebGLBuffer;
import org.teavm.jso.webgl.WebGLFramebuffer;
import org.teavm.jso.webgl.WebGLProgram;
import org.teavm.jso.webgl.WebGLRenderbuffer;
import org.teavm.jso.webgl.WebGLShader;
import org.teavm.jso.webgl.WebGLTexture;
import org.teavm.jso.webgl.WebGLUniformLocation;
import org.teavm.jso.webgl.WebGLVertexArrayObject;

/**
 * The renderer's driver on WebGL2, which has objects where OpenGL has numbers. Each call is checked
 * on the page's thread and again in the GPU's process, so those that change nothing are left out.
 */
final class WebGl implements Gl {
  // Two that TeaVM's bindings lack.
  private static final int RGBA8 = 0x8058;
  private static final int MAX_ANISOTROPY = 0x84FE;

  /** Every WebGL2 has at least this many texture units, and as many attributes. */
  private static final int SLOTS = 16;

  /** One of WebGL's objects and, if it is a program, where its uniforms are. */
  private record Held(JSObject object, Map<String, Held> uniforms) {
    Held(JSObject object) {
      this(object, new HashMap<>());
    }
  }

  /** A program whose link has begun. */
  private record Linking(WebGLShader vertex, WebGLShader fragment, List<String> samplers) {}

  private final WebGL2RenderingContext gl;
  private final Capabilities capabilities;
  private final boolean anisotropic;
  private final Map<Integer, Held> held = new HashMap<>();
  private final Map<Integer, Linking> linking = new HashMap<>();
  private int lastHandle;

  // The context's state, with null for unknown. No handle is given out twice, so none goes stale.
  private final int[] textures = new int[SLOTS];
  private final @Nullable Rate[] rates = new Rate[SLOTS];
  private int activeUnit;
  private int boundProgram;
  private int vertexArray;
  private int vertices;
  private int readFrom;
  private int drawnTo;
  private int viewWidth;
  private int viewHeight;
  private boolean scissoring;
  private boolean turnsClockwise;
  private @Nullable Blend blending;
  private @Nullable Depth depthMode;
  private @Nullable Cull culled;

  WebGl(WebGL2RenderingContext gl, String device) {
    this.gl = gl;
    anisotropic = has("EXT_texture_filter_anisotropic");
    boolean floats = has("EXT_color_buffer_float");
    Format halves = floats || has("EXT_color_buffer_half_float") ? Format.RGBA16F : null;
    capabilities =
        new Capabilities(
            device,
            true,
            gl.getParameteri(MAX_SAMPLES),
            gl.getParameteri(MAX_RENDERBUFFER_SIZE),
            floats && has("OES_texture_float_linear") ? Format.RGBA32F : halves);
    // Where a browser has this, asking for it moves compiling to other threads.
    gl.getExtension("KHR_parallel_shader_compile");
    gl.disable(DITHER);
  }

  @Override
  public Capabilities capabilities() {
    return capabilities;
  }

  @Override
  public int create(Resource kind) {
    JSObject object =
        switch (kind) {
          case VERTICES, INDICES, UNIFORMS -> gl.createBuffer();
          case VERTEX_ARRAY -> gl.createVertexArray();
          case PROGRAM -> gl.createProgram();
          case TEXTURE -> gl.createTexture();
          case FRAMEBUFFER -> gl.createFramebuffer();
          case RENDERBUFFER -> gl.createRenderbuffer();
        };
    held.put(++lastHandle, new Held(object));
    return lastHandle;
  }

  @Override
  public void delete(Resource kind, int handle) {
    JSObject object = object(handle);
    switch (kind) {
      case VERTICES, INDICES, UNIFORMS -> gl.deleteBuffer((WebGLBuffer) object);
      case VERTEX_ARRAY -> gl.deleteVertexArray((WebGLVertexArrayObject) object);
      case PROGRAM -> gl.deleteProgram((WebGLProgram) object);
      case TEXTURE -> gl.deleteTexture((WebGLTexture) object);
      case FRAMEBUFFER -> gl.deleteFramebuffer((WebGLFramebuffer) object);
      case RENDERBUFFER -> gl.deleteRenderbuffer((WebGLRenderbuffer) object);
    }
    held.remove(handle);
  }

  @Override
  public void bind(Resource kind, int handle) {
    if (kind == Resource.UNIFORMS) {
      gl.bindBufferBase(UNIFORM_BUFFER, 0, (WebGLBuffer) object(handle));
    } else if (kind == Resource.INDICES) {
      gl.bindBuffer(ELEMENT_ARRAY_BUFFER, (WebGLBuffer) object(handle));
    } else if (kind == Resource.VERTICES && handle != vertices) {
      vertices = handle;
      gl.bindBuffer(ARRAY_BUFFER, (WebGLBuffer) object(handle));
    } else if (kind == Resource.VERTEX_ARRAY && handle != vertexArray) {
      vertexArray = handle;
      Arrays.fill(rates, null);
      gl.bindVertexArray((WebGLVertexArrayObject) object(handle));
    } else if (kind == Resource.PROGRAM && handle != boundProgram) {
      boundProgram = handle;
      use((WebGLProgram) object(handle), linking.remove(handle));
    }
  }

  @Override
  public void link(int handle, String vertex, String fragment, List<String> samplers) {
    WebGLProgram program = (WebGLProgram) object(handle);
    WebGLShader first = attach(program, VERTEX_SHADER, vertex);
    WebGLShader second = attach(program, FRAGMENT_SHADER, fragment);
    gl.linkProgram(program);
    linking.put(handle, new Linking(first, second, samplers));
  }

  @Override
  public void uniform(int handle, String name, float[] values) {
    Held program = Objects.requireNonNull(held.get(handle));
    Held place =
        program
            .uniforms()
            .computeIfAbsent(
                name, key -> new Held(gl.getUniformLocation((WebGLProgram) program.object(), key)));
    if (values.length == 4) {
      gl.uniform4f(
          (WebGLUniformLocation) place.object(), values[0], values[1], values[2], values[3]);
    } else {
      gl.uniform4fv((WebGLUniformLocation) place.object(), Float32Array.copyFromJavaArray(values));
    }
  }

  @Override
  public void upload(Resource kind, ByteBuffer data, boolean usedOnce) {
    gl.bufferData(target(kind), view(data, Format.RGBA8), usedOnce ? STREAM_DRAW : STATIC_DRAW);
  }

  @Override
  public void enableAttribute(int location, Rate rate) {
    if (rate == rates[location]) {
      return;
    }
    rates[location] = rate;
    if (rate == Rate.OFF) {
      gl.disableVertexAttribArray(location);
      gl.vertexAttrib2f(location, 0.5f, 0.5f);
    } else {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribDivisor(location, rate == Rate.INSTANCE ? 1 : 0);
    }
  }

  @Override
  public void attribute(int location, Attribute type, int stride, int offset) {
    int size = type == Attribute.VEC2 ? 2 : type == Attribute.VEC3 ? 3 : 4;
    boolean bytes = type == Attribute.COLOR;
    gl.vertexAttribPointer(location, size, bytes ? UNSIGNED_BYTE : FLOAT, bytes, stride, offset);
  }

  @Override
  public void bindTexture(int unit, int texture) {
    if (unit != activeUnit) {
      activeUnit = unit;
      gl.activeTexture(TEXTURE0 + unit);
    }
    if (texture != textures[unit]) {
      textures[unit] = texture;
      gl.bindTexture(TEXTURE_2D, (WebGLTexture) object(texture));
    }
  }

  @Override
  public void allocateTexture(Format format, int width, int height) {
    int stored =
        switch (format) {
          case R8 -> R8;
          case R16F -> R16F;
          case RGBA8, WINDOW -> RGBA8;
          case RGBA16F -> RGBA16F;
          case RGBA32F -> RGBA32F;
        };
    gl.texImage2D(
        TEXTURE_2D, 0, stored, width, height, 0, channels(format), type(format), (Uint8Array) null);
  }

  @Override
  public void writeTexture(Format format, Area area, ByteBuffer texels) {
    gl.texSubImage2D(
        TEXTURE_2D,
        0,
        area.left(),
        area.bottom(),
        area.width(),
        area.height(),
        channels(format),
        type(format),
        view(texels, format));
  }

  @Override
  public void generateMipmaps() {
    gl.generateMipmap(TEXTURE_2D);
  }

  @Override
  public void sampling(Mipmaps mipmaps, boolean repeat, int anisotropy) {
    int mipmapped = mipmaps == Mipmaps.LINEAR ? LINEAR_MIPMAP_LINEAR : LINEAR_MIPMAP_NEAREST;
    gl.texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, mipmaps == Mipmaps.NONE ? LINEAR : mipmapped);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, repeat ? REPEAT : CLAMP_TO_EDGE);
    gl.texParameteri(TEXTURE_2D, TEXTURE_WRAP_T, repeat ? REPEAT : CLAMP_TO_EDGE);
    if (anisotropic) {
      gl.texParameterf(TEXTURE_2D, MAX_ANISOTROPY, anisotropy);
    }
  }

  @Override
  public void bindFramebuffer(int framebuffer, int width, int height) {
    if (framebuffer != readFrom || framebuffer != drawnTo) {
      readFrom = drawnTo = framebuffer;
      gl.bindFramebuffer(FRAMEBUFFER, (WebGLFramebuffer) object(framebuffer));
    }
    if (width != viewWidth || height != viewHeight) {
      viewWidth = width;
      viewHeight = height;
      gl.viewport(0, 0, width, height);
    }
  }

  @Override
  public void attachTexture(int texture) {
    gl.framebufferTexture2D(
        FRAMEBUFFER, COLOR_ATTACHMENT0, TEXTURE_2D, (WebGLTexture) object(texture), 0);
  }

  @Override
  public void attachRenderbuffer(int handle, boolean depth, int samples, int width, int height) {
    WebGLRenderbuffer buffer = (WebGLRenderbuffer) object(handle);
    gl.bindRenderbuffer(RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(
        RENDERBUFFER, samples, depth ? DEPTH24_STENCIL8 : RGBA8, width, height);
    gl.framebufferRenderbuffer(
        FRAMEBUFFER, depth ? DEPTH_STENCIL_ATTACHMENT : COLOR_ATTACHMENT0, RENDERBUFFER, buffer);
  }

  @Override
  public void readPixels(Format format, Area area, ByteBuffer into) {
    gl.readPixels(
        area.left(),
        area.bottom(),
        area.width(),
        area.height(),
        channels(format),
        type(format),
        view(into, format));
  }

  @Override
  public void copy(int from, Area read, int to, Area written, boolean flipped) {
    scissor(null);
    if (from != readFrom) {
      readFrom = from;
      gl.bindFramebuffer(READ_FRAMEBUFFER, (WebGLFramebuffer) object(from));
    }
    if (to != drawnTo) {
      drawnTo = to;
      gl.bindFramebuffer(DRAW_FRAMEBUFFER, (WebGLFramebuffer) object(to));
    }
    gl.blitFramebuffer(
        read.left(),
        flipped ? read.top() : read.bottom(),
        read.right(),
        flipped ? read.bottom() : read.top(),
        written.left(),
        written.bottom(),
        written.right(),
        written.top(),
        COLOR_BUFFER_BIT,
        NEAREST);
  }

  @Override
  public void scissor(@Nullable Area area) {
    if (scissoring != (area != null)) {
      scissoring = !scissoring;
      enable(SCISSOR_TEST, scissoring);
    }
    if (area != null) {
      gl.scissor(area.left(), area.bottom(), area.width(), area.height());
    }
  }

  @Override
  public void blend(Blend mode) {
    if (mode == blending) {
      return;
    }
    blending = mode;
    enable(BLEND, mode != Blend.OFF);
    gl.blendFuncSeparate(
        ONE,
        ONE_MINUS_SRC_ALPHA,
        mode == Blend.OVER_ERASING_ALPHA ? ZERO : ONE,
        ONE_MINUS_SRC_ALPHA);
  }

  @Override
  public void depth(Depth mode) {
    if (mode == depthMode) {
      return;
    }
    depthMode = mode;
    enable(DEPTH_TEST, mode != Depth.OFF);
    gl.depthFunc(mode == Depth.WRITE ? ALWAYS : LEQUAL);
    gl.depthMask(mode != Depth.TEST);
  }

  @Override
  public void cull(Cull faces, boolean clockwise) {
    if (faces != culled) {
      culled = faces;
      enable(CULL_FACE, faces != Cull.NONE);
      gl.cullFace(faces == Cull.FRONT ? FRONT : BACK);
    }
    if (clockwise != turnsClockwise) {
      turnsClockwise = clockwise;
      gl.frontFace(clockwise ? CW : CCW);
    }
  }

  @Override
  public void colorMask(boolean color, boolean alpha) {
    gl.colorMask(color, color, color, alpha);
  }

  @Override
  public void polygonOffset(float factor, float units) {
    enable(POLYGON_OFFSET_FILL, factor != 0 || units != 0);
    gl.polygonOffset(factor, units);
  }

  @Override
  public void clear(float alpha, boolean depth) {
    gl.clearColor(0, 0, 0, alpha);
    gl.clear(COLOR_BUFFER_BIT | (depth ? DEPTH_BUFFER_BIT | STENCIL_BUFFER_BIT : 0));
  }

  @Override
  public void clearDepth(float depth) {
    gl.clearBufferfi(DEPTH_STENCIL, 0, depth, 0);
  }

  @Override
  public void drawTriangles(int corners) {
    gl.drawArrays(TRIANGLES, 0, corners);
  }

  @Override
  public void drawInstances(int corners, int instances) {
    gl.drawElementsInstanced(TRIANGLES, corners, UNSIGNED_INT, 0, instances);
  }

  @Override
  public void flush() {
    gl.flush();
  }

  /** A lost context refuses everything, and is replaced whole. */
  @Override
  public int takeError() {
    int error = gl.getError();
    return gl.isContextLost() ? 0 : error;
  }

  @Override
  public boolean isComplete(int framebuffer) {
    bindFramebuffer(framebuffer, viewWidth, viewHeight);
    return gl.checkFramebufferStatus(FRAMEBUFFER) == FRAMEBUFFER_COMPLETE || gl.isContextLost();
  }

  /** WebGL has no such call. */
  @Override
  public void releaseCompiler() {}

  private boolean has(String extension) {
    return gl.getExtension(extension) != null;
  }

  private @Nullable JSObject object(int handle) {
    Held found = held.get(handle);
    return found == null ? null : found.object();
  }

  private void use(@Nullable WebGLProgram program, @Nullable Linking link) {
    if (link == null) {
      gl.useProgram(program);
      return;
    }
    // Each question waits for the GPU's process, so only the program is asked.
    if (!gl.getProgramParameterb(program, LINK_STATUS) && !gl.isContextLost()) {
      throw new IllegalStateException(
          "The graphics driver refused a shader: "
              + gl.getShaderInfoLog(link.vertex())
              + gl.getShaderInfoLog(link.fragment())
              + gl.getProgramInfoLog(program));
    }
    gl.deleteShader(link.vertex());
    gl.deleteShader(link.fragment());
    gl.useProgram(program);
    for (int unit = 0; unit < link.samplers().size(); unit++) {
      gl.uniform1i(gl.getUniformLocation(program, link.samplers().get(unit)), unit);
    }
  }

  private WebGLShader attach(@Nullable WebGLProgram program, int stage, String source) {
    WebGLShader shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  }

  private void enable(int capability, boolean on) {
    if (on) {
      gl.enable(capability);
    } else {
      gl.disable(capability);
    }
  }

  /** WebGL wants an array of the type that the pixels have. */
  private static ArrayBufferView view(ByteBuffer data, Format format) {
    Uint8Array whole = Uint8Array.fromJavaBuffer(data);
    int type = type(format);
    if (type == HALF_FLOAT) {
      return new Uint16Array(whole.getBuffer(), whole.getByteOffset(), data.limit() / 2);
    }
    if (type == FLOAT) {
      return new Float32Array(whole.getBuffer(), whole.getByteOffset(), data.limit() / 4);
    }
    return new Uint8Array(whole.getBuffer(), whole.getByteOffset(), data.limit());
  }

  private static int target(Resource buffer) {
    return buffer == Resource.INDICES
        ? ELEMENT_ARRAY_BUFFER
        : buffer == Resource.UNIFORMS ? UNIFORM_BUFFER : ARRAY_BUFFER;
  }

  private static int channels(Format format) {
    return format == Format.R8 || format == Format.R16F ? RED : RGBA;
  }

  private static int type(Format format) {
    boolean half = format == Format.R16F || format == Format.RGBA16F;
    return half ? HALF_FLOAT : format == Format.RGBA32F ? FLOAT : UNSIGNED_BYTE;
  }
}
