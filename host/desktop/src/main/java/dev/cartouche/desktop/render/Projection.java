package dev.cartouche.desktop.render;

import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** How the world lands on some pixels: the screen's, or the shadow map's. */
record Projection(Matrix4d worldToClip, Area whole) {
  /** What is seen through some of the pixels. */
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
      double w =
          worldToClip.m03() * corner.x
              + worldToClip.m13() * corner.y
              + worldToClip.m23() * corner.z
              + worldToClip.m33();
      // A box that reaches behind the eye has no outline.
      if (!(w > 0)) {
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
}
