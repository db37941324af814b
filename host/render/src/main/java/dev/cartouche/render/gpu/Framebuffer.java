package dev.cartouche.render.gpu;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/** The window, or pixels off screen. Making the latter leaves it bound. */
public final class Framebuffer implements AutoCloseable {
  public final Area whole;
  private final Gpu gpu;
  private final int handle;
  private int texture;
  private int color;
  private int depth;
  private boolean upsideDown;
  private boolean floats;

  private Framebuffer(Gpu gpu, Area whole, int handle) {
    this.gpu = gpu;
    this.whole = whole;
    this.handle = handle;
    bind();
  }

  public static Framebuffer window(Gpu gpu, Area whole) {
    return new Framebuffer(gpu, whole, 0);
  }

  public static Framebuffer multisampled(Gpu gpu, Area whole, int samples) {
    Framebuffer made = offScreen(gpu, whole);
    made.color = made.attach(false, samples);
    made.depth = made.attach(true, samples);
    return made;
  }

  /** One that a shader can read afterwards. */
  public static Framebuffer readable(Gpu gpu, Area whole, Gl.Format format) {
    Framebuffer made = offScreen(gpu, whole);
    made.floats = format == Gl.Format.RGBA16F || format == Gl.Format.RGBA32F;
    made.texture = TextureUnit.BEHIND.create(gpu, format, whole.width(), whole.height());
    gpu.gl.attachTexture(made.texture);
    return made;
  }

  public Framebuffer withDepth() {
    depth = attach(true, 0);
    return this;
  }

  /** Makes it store its rows from the top. It is then only for copying to and from. */
  public Framebuffer upsideDown() {
    upsideDown = true;
    return this;
  }

  /** Where a part of the picture is stored. */
  public Area stored(Area part) {
    return upsideDown
        ? new Area(part.left(), whole.top() - part.top(), part.right(), whole.top() - part.bottom())
        : part;
  }

  public void bind() {
    gpu.gl.bindFramebuffer(handle, whole.width(), whole.height());
  }

  public void bindTexture(TextureUnit unit) {
    unit.bind(gpu, texture);
  }

  /** Turns the scissor off, and leaves any framebuffer bound. */
  public void copyTo(Framebuffer to, Area part) {
    gpu.gl.copy(handle, stored(part), to.handle, to.stored(part), upsideDown != to.upsideDown);
  }

  /** Rows from the top, each pixel an opaque {@code 0xAARRGGBB}. */
  public int[] read() {
    bind();
    int width = whole.width();
    int[] pixels = new int[width * whole.height()];
    for (Area band : Gpu.bands(width, whole.height())) {
      ByteBuffer bytes = gpu.staging(4 * (int) band.size());
      gpu.gl.readPixels(Gl.Format.RGBA8, band, bytes);
      IntBuffer rows = bytes.asIntBuffer();
      for (int row = band.bottom(); row < band.top(); row++) {
        rows.get(pixels, (whole.top() - 1 - row) * width, width);
      }
    }
    Arrays.setAll(pixels, at -> Argb.swapRedAndBlue(pixels[at]) | 0xff000000);
    return pixels;
  }

  @Override
  public void close() {
    gpu.limits.closed(this);
    gpu.delete(Gl.Resource.FRAMEBUFFER, handle);
    gpu.delete(Gl.Resource.TEXTURE, texture);
    gpu.delete(Gl.Resource.RENDERBUFFER, color);
    gpu.delete(Gl.Resource.RENDERBUFFER, depth);
  }

  boolean isComplete() {
    return gpu.gl.isComplete(handle);
  }

  boolean holdsFloats() {
    return floats;
  }

  private static Framebuffer offScreen(Gpu gpu, Area whole) {
    Framebuffer made = new Framebuffer(gpu, whole, gpu.create(Gl.Resource.FRAMEBUFFER));
    gpu.limits.made(made);
    return made;
  }

  private int attach(boolean forDepth, int samples) {
    int renderbuffer = gpu.create(Gl.Resource.RENDERBUFFER);
    gpu.gl.attachRenderbuffer(renderbuffer, forDepth, samples, whole.width(), whole.height());
    return renderbuffer;
  }
}
