package dev.cartouche.desktop.render;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** A camera worked out for one stage. */
final class View {
  private static final double RANGE = 50;

  final Matrix4d worldToClip = new Matrix4d();
  final Vector3d eye;
  final Vector3d forward;
  final boolean perspective;
  final Area whole;

  View(Camera camera, Stage stage) {
    whole = stage.open();
    eye = vector(camera.eye());
    forward = vector(camera.target()).sub(eye);
    double distance = forward.length();
    forward.div(distance);
    perspective = camera.isPerspective();
    Rect area = camera.viewport().orElseGet(() -> Rect.of(0, 0, stage.width(), stage.height()));
    worldToClip
        .translation(
            2 * area.centerX() / stage.width() - 1, 1 - 2 * area.centerY() / stage.height(), 0)
        .scale(area.height() / stage.width(), area.height() / stage.height(), 1);
    if (perspective) {
      worldToClip.perspective(Math.toRadians(camera.span()), 1, distance / RANGE, distance * RANGE);
    } else {
      worldToClip.orthoSymmetric(camera.span(), camera.span(), distance / RANGE, distance * RANGE);
    }
    worldToClip.lookAt(eye, vector(camera.target()), vector(camera.up()));
  }

  /** What is seen through a part of the stage. */
  FrustumIntersection frustum(Area part) {
    Area padded = part.grown(1);
    Matrix4d narrowed =
        new Matrix4d()
            .ortho2D(
                2.0 * padded.left() / whole.width() - 1,
                2.0 * padded.right() / whole.width() - 1,
                2.0 * padded.bottom() / whole.height() - 1,
                2.0 * padded.top() / whole.height() - 1);
    return new FrustumIntersection(new Matrix4f(narrowed.mul(worldToClip)), false);
  }

  /** The pixels that something inside a box can reach. */
  Area area(Bounds bounds) {
    Vector3d least = new Vector3d(Double.MAX_VALUE);
    Vector3d most = new Vector3d(-Double.MAX_VALUE);
    Vector3d corner = new Vector3d();
    for (int number = 0; number < 8; number++) {
      bounds.corner(number, corner);
      if (!corner.isFinite() || depth(corner.x, corner.y, corner.z) <= 0) {
        return whole;
      }
      worldToClip.transformProject(corner);
      least.min(corner);
      most.max(corner);
    }
    return new Area(
            pixel(least.x, whole.width()),
            pixel(least.y, whole.height()),
            pixel(most.x, whole.width()),
            pixel(most.y, whole.height()))
        .grown(2)
        .intersect(whole);
  }

  private static int pixel(double clip, int pixels) {
    return (int) Math.round((Math.max(-2, Math.min(2, clip)) + 1) / 2 * pixels);
  }

  /** How far in front of the eye a point is. */
  double depth(double x, double y, double z) {
    return forward.dot(x - eye.x, y - eye.y, z - eye.z);
  }

  static Vector3d vector(Vec3 source) {
    return new Vector3d(source.x(), source.y(), source.z());
  }
}
