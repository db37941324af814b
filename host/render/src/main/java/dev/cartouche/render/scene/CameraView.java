package dev.cartouche.render.scene;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.Bounds;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A camera worked out for one window's size. */
public final class CameraView {
  private static final double RANGE = 50;

  public final Projection projection;
  final Vector3d eye;
  final Vector3d forward;
  final boolean perspective;
  private final Matrix4d axes;
  private final Projection lens;

  CameraView(Camera camera, PixelMapping mapping) {
    Matrix4d viewToClip = new Matrix4d();
    eye = vector(camera.eye());
    forward = vector(camera.target()).sub(eye);
    double distance = forward.length();
    forward.div(distance);
    perspective = camera.isPerspective();
    Rect area = camera.viewport().orElseGet(() -> Rect.of(0, 0, mapping.width(), mapping.height()));
    viewToClip
        .translation(
            2 * area.centerX() / mapping.width() - 1, 1 - 2 * area.centerY() / mapping.height(), 0)
        .scale(area.height() / mapping.width(), area.height() / mapping.height(), 1);
    if (perspective) {
      viewToClip.perspective(Math.toRadians(camera.span()), 1, distance / RANGE, distance * RANGE);
    } else {
      viewToClip.orthoSymmetric(camera.span(), camera.span(), distance / RANGE, distance * RANGE);
    }
    axes = new Matrix4d().lookAt(eye, vector(camera.target()), vector(camera.up()));
    lens = new Projection(viewToClip, mapping.open());
    projection = new Projection(viewToClip.mul(axes, new Matrix4d()), mapping.open());
  }

  /** The pixels that some of an instance's mesh can reach. */
  public Area area(ModelInstance instance, Bounds part) {
    return lens.area(instance.along(axes, part)).intersect(projection.area(instance.placed(part)));
  }

  /** How far in front of the eye a point is. */
  public double depth(double x, double y, double z) {
    return forward.dot(x - eye.x, y - eye.y, z - eye.z);
  }

  static Vector3d vector(Vec3 source) {
    return new Vector3d(source.x(), source.y(), source.z());
  }
}
