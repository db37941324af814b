package dev.cartouche.render.scene;

import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.Bounds;
import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Matrix4f;

/** How the world lands on some pixels: the screen's, or the shadow map's. */
public record Projection(Matrix4d worldToClip, Area whole) {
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
  public Area area(Bounds bounds) {
    Matrix4d m = worldToClip;
    double left = 2;
    double bottom = 2;
    double right = -2;
    double top = -2;
    // This runs thousands of times a frame, so it makes no vectors.
    for (int corner = 0; corner < 8; corner++) {
      double x = bounds.x() + ((corner & 1) == 0 ? -bounds.reachX() : bounds.reachX());
      double y = bounds.y() + ((corner & 2) == 0 ? -bounds.reachY() : bounds.reachY());
      double z = bounds.z() + ((corner & 4) == 0 ? -bounds.reachZ() : bounds.reachZ());
      double w = m.m03() * x + m.m13() * y + m.m23() * z + m.m33();
      // A box that reaches behind the eye has no outline.
      if (!(w > 0)) {
        return whole;
      }
      double across = (m.m00() * x + m.m10() * y + m.m20() * z + m.m30()) / w;
      double up = (m.m01() * x + m.m11() * y + m.m21() * z + m.m31()) / w;
      left = across < left ? across : left;
      right = across > right ? across : right;
      bottom = up < bottom ? up : bottom;
      top = up > top ? up : top;
    }
    return new Area(
            pixel(left, whole.width()),
            pixel(bottom, whole.height()),
            pixel(right, whole.width()),
            pixel(top, whole.height()))
        .grown(2)
        .intersect(whole);
  }

  private static int pixel(double clip, int pixels) {
    double near = clip < -2 ? -2 : clip > 2 ? 2 : clip;
    return (int) ((near + 1) / 2 * pixels + 0.5);
  }
}
