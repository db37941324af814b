package dev.cartouche.render.canvas;

import static dev.cartouche.render.gl.Gl.Attribute.COLOR;
import static dev.cartouche.render.gl.Gl.Attribute.VEC2;
import static dev.cartouche.render.gl.Gl.Attribute.VEC4;

import dev.cartouche.core.frame.Pen;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Argb;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.GpuTexture;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.Shader;
import dev.cartouche.render.gpu.StreamBuffer;
import dev.cartouche.render.gpu.TextureUnit;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Paint;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the rectangles of the 2D layer, and draws each run that shares a program and a texture in
 * one call. A rectangle is given in its pen's coordinates and takes the paint and shape last set.
 */
public final class QuadBatch {
  private static final int MOST_CORNERS = 1 << 14;

  /** Two triangles, of corners numbered in reading order. */
  private static final int[] CORNERS = {0, 2, 1, 1, 2, 3};

  private final Gpu gpu;
  private final StreamBuffer vertices;
  private final float[] shape = new float[5];
  private final double[] uvMap = new double[4];
  private PixelMapping mapping = new PixelMapping(1, 1, 1, 1);
  private Pen pen = Pen.PLAIN;
  private double cos = 1;
  private double sin;
  private int features;
  private @Nullable GpuTexture texture;
  private @Nullable Gradient gradient;
  private int from;
  private int to;
  private double centerX;
  private double centerY;

  public QuadBatch(Gpu gpu) {
    this.gpu = gpu;
    vertices = new StreamBuffer(gpu, Gl.Rate.VERTEX, 0, VEC4, VEC4, VEC4, VEC2, COLOR, COLOR);
  }

  public void begin(PixelMapping next) {
    mapping = next;
    pen(Pen.PLAIN);
    gpu.gl.cull(Gl.Cull.NONE, false);
  }

  public void pen(Pen next) {
    pen = next;
    cos = next.scale() * Math.cos(next.angle());
    sin = next.scale() * Math.sin(next.angle());
  }

  /** Sets the paint, and returns the features it needs. */
  public int paint(Paint paint) {
    if (paint instanceof Gradient fade) {
      gradient = fade;
      from = Argb.premultiplied(fade.from().argb(), pen.opacity());
      to = Argb.premultiplied(fade.to().argb(), pen.opacity());
      return Feature.GRADIENT.bit;
    }
    gradient = null;
    from = Argb.premultiplied(((Color) paint).argb(), pen.opacity());
    to = from;
    return 0;
  }

  /** Sets the point that a shape's own coordinates are measured from. */
  void center(double x, double y) {
    centerX = x;
    centerY = y;
  }

  /**
   * Sets a rounded box about the centre.
   *
   * @param softness half the width of its edge
   * @param depth how far in from the edge it is filled
   */
  void shape(double halfWidth, double halfHeight, double radius, double softness, double depth) {
    shape[0] = (float) (halfWidth - radius);
    shape[1] = (float) (halfHeight - radius);
    shape[2] = (float) radius;
    shape[3] = (float) (0.5 / softness);
    shape[4] = (float) depth;
  }

  /** Sets how steeply coverage rises with the value in a glyph's distance field. */
  void sharpness(double sharpness) {
    shape[3] = (float) sharpness;
  }

  /** Sets the part of a ray that has turned past. */
  void turn(double turn) {
    shape[0] = (float) turn;
  }

  /** Lays the texture so that its corner lies at a point and it has this size. */
  void lay(double x, double y, double width, double height) {
    uvMap[0] = x;
    uvMap[1] = y;
    uvMap[2] = 1 / width;
    uvMap[3] = 1 / height;
  }

  /** Chooses the variant of the shader, and its picture if it has one. */
  public void use(int wanted, @Nullable GpuTexture picture) {
    if (wanted != features || picture != texture) {
      flush();
      features = wanted;
      texture = picture;
    }
  }

  public void add(double left, double top, double right, double bottom) {

    ByteBuffer out = room();
    for (int corner : CORNERS) {
      double x = corner % 2 == 0 ? left : right;
      double y = corner < 2 ? top : bottom;
      place(out, pen.x() + x * cos - y * sin, pen.y() + x * sin + y * cos);
      describe(out, x, y, (x - uvMap[0]) * uvMap[2], (y - uvMap[1]) * uvMap[3]);
    }
  }

  /** Adds whole pixels, counted from the top left, that lie over the texels from u, v on. */
  public void addPixels(int left, int top, int width, int height, int u, int v) {
    ByteBuffer out = room();
    double squared = cos * cos + sin * sin;
    for (int corner : CORNERS) {
      int across = corner % 2 * width;
      int down = corner / 2 * height;
      double x = (left + across) * mapping.width() / mapping.pixelWidth() - pen.x();
      double y = (top + down) * mapping.height() / mapping.pixelHeight() - pen.y();
      place(out, pen.x() + x, pen.y() + y);
      describe(
          out, (x * cos + y * sin) / squared, (y * cos - x * sin) / squared, u + across, v + down);
    }
  }

  public void flush() {
    if (vertices.count() > 0) {
      gpu.use(Shader.CANVAS, features);
      if (texture != null) {
        texture.bind(TextureUnit.IMAGE, false);
      }
      vertices.draw();
    }
  }

  private ByteBuffer room() {
    if (vertices.count() > MOST_CORNERS) {
      flush();
    }
    return vertices.room(CORNERS.length);
  }

  private void place(ByteBuffer out, double windowX, double windowY) {
    out.putFloat((float) (2 * windowX / mapping.width() - 1));
    out.putFloat((float) (1 - 2 * windowY / mapping.height()));
  }

  private void describe(ByteBuffer out, double x, double y, double u, double v) {
    out.putFloat((float) (x - centerX)).putFloat((float) (y - centerY));
    out.putFloat(shape[0]).putFloat(shape[1]).putFloat(shape[2]).putFloat(shape[3]);
    out.putFloat((float) u).putFloat((float) v);
    putPlaceInGradient(out, x, y);
    out.putFloat(shape[4]).putFloat(gradient != null && gradient.isRadial() ? 1 : 0);
    out.putInt(from).putInt(to);
  }

  /** Puts a point as seen from the gradient's start, with its end at 1, 0. */
  private void putPlaceInGradient(ByteBuffer out, double x, double y) {
    if (gradient == null) {
      out.putFloat(0).putFloat(0);
      return;
    }
    double spanX = gradient.endX() - gradient.startX();
    double spanY = gradient.endY() - gradient.startY();
    double squared = spanX * spanX + spanY * spanY;
    double dx = x - gradient.startX();
    double dy = y - gradient.startY();
    if (squared < 1e-18) {
      out.putFloat(1).putFloat(0);
    } else {
      out.putFloat((float) ((dx * spanX + dy * spanY) / squared));
      out.putFloat(gradient.isRadial() ? (float) ((dy * spanX - dx * spanY) / squared) : 0);
    }
  }
}
