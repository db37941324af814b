package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.core.frame.Pen;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Paint;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers the rectangles of the 2D layer, and draws each run that shares a program and a texture in
 * one call. A rectangle is given in its pen's coordinates and takes the paint and shape last set.
 */
final class Quads implements AutoCloseable {
  private static final int STRIDE = 64;
  private static final int MOST_BYTES = 1 << 20;

  private final Gpu gpu;
  private final StreamBuffer vertices;
  private final float[] shape = new float[5];
  private final double[] uvMap = new double[4];
  private Stage stage = new Stage(1, 1, 1, 1);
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

  Quads(Gpu gpu) {
    this.gpu = gpu;
    vertices = new StreamBuffer(gpu);
    StreamBuffer.floats(0, 4, STRIDE, 0);
    StreamBuffer.floats(1, 4, STRIDE, 16);
    StreamBuffer.floats(2, 4, STRIDE, 32);
    StreamBuffer.floats(3, 2, STRIDE, 48);
    StreamBuffer.color(4, STRIDE, 56);
    StreamBuffer.color(5, STRIDE, 60);
  }

  void begin(Stage next) {
    stage = next;
    pen(Pen.PLAIN);
    glDisable(GL_CULL_FACE);
  }

  void pen(Pen next) {
    pen = next;
    cos = next.scale() * Math.cos(next.angle());
    sin = next.scale() * Math.sin(next.angle());
  }

  /** Sets the paint, and returns the features it needs. */
  int paint(Paint paint) {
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
  void use(int wanted, @Nullable GpuTexture picture) {
    if (wanted != features || picture != texture) {
      flush();
      features = wanted;
      texture = picture;
    }
  }

  void add(double left, double top, double right, double bottom) {

    ByteBuffer out = vertices.room(6 * STRIDE);
    corner(out, left, top);
    corner(out, left, bottom);
    corner(out, right, top);
    corner(out, right, top);
    corner(out, left, bottom);
    corner(out, right, bottom);
    if (vertices.size() > MOST_BYTES) {
      flush();
    }
  }

  void flush() {
    int count = vertices.size() / STRIDE;
    if (count > 0) {
      gpu.use(Shader.CANVAS, features);
      if (texture != null) {
        texture.bindForCanvas();
      }
      vertices.upload();
      glDrawArrays(GL_TRIANGLES, 0, count);
      gpu.countDraw(count / 3);
    }
  }

  @Override
  public void close() {
    vertices.close();
  }

  private void corner(ByteBuffer out, double x, double y) {
    out.putFloat((float) (2 * (pen.x() + x * cos - y * sin) / stage.width() - 1));
    out.putFloat((float) (1 - 2 * (pen.y() + x * sin + y * cos) / stage.height()));
    out.putFloat((float) (x - centerX)).putFloat((float) (y - centerY));
    out.putFloat(shape[0]).putFloat(shape[1]).putFloat(shape[2]).putFloat(shape[3]);
    out.putFloat((float) ((x - uvMap[0]) * uvMap[2])).putFloat((float) ((y - uvMap[1]) * uvMap[3]));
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
