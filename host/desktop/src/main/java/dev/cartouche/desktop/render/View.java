package dev.cartouche.desktop.render;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A camera worked out for one stage. */
final class View {
  private static final double RANGE = 50;

  final Projection projection;
  final Vector3d eye;
  final Vector3d forward;
  final boolean perspective;
  private final Matrix4d axes;
  private final Projection lens;

  View(Camera camera, Stage stage) {
    Matrix4d viewToClip = new Matrix4d();
    eye = vector(camera.eye());
    forward = vector(camera.target()).sub(eye);
    double distance = forward.length();
    forward.div(distance);
    perspective = camera.isPerspective();
    Rect area = camera.viewport().orElseGet(() -> Rect.of(0, 0, stage.width(), stage.height()));
    viewToClip
        .translation(
            2 * area.centerX() / stage.width() - 1, 1 - 2 * area.centerY() / stage.height(), 0)
        .scale(area.height() / stage.width(), area.height() / stage.height(), 1);
    if (perspective) {
      viewToClip.perspective(Math.toRadians(camera.span()), 1, distance / RANGE, distance * RANGE);
    } else {
      viewToClip.orthoSymmetric(camera.span(), camera.span(), distance / RANGE, distance * RANGE);
    }
    axes = new Matrix4d().lookAt(eye, vector(camera.target()), vector(camera.up()));
    lens = new Projection(viewToClip, stage.open());
    projection = new Projection(viewToClip.mul(axes, new Matrix4d()), stage.open());
  }

  /** The pixels that some of a piece's mesh can reach. */
  Area area(Piece piece, Bounds part) {
    return lens.area(piece.along(axes, part)).intersect(projection.area(piece.placed(part)));
  }

  /** How far in front of the eye a point is. */
  double depth(double x, double y, double z) {
    return forward.dot(x - eye.x, y - eye.y, z - eye.z);
  }

  static Vector3d vector(Vec3 source) {
    return new Vector3d(source.x(), source.y(), source.z());
  }
}
