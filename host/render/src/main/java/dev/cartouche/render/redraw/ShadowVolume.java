package dev.cartouche.render.redraw;

import dev.cartouche.render.gpu.Bounds;
import dev.cartouche.render.scene.SunView;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The sun's light through a caster, both before it and after: all that the caster can shade.
 *
 * @param outline along the sun's axes, in which only x and y matter
 */
record ShadowVolume(Bounds outline, SunView sun) {
  private static final Bounds EVERYWHERE =
      new Bounds(0, 0, 0, Float.MAX_VALUE, Float.MAX_VALUE, Float.MAX_VALUE);

  /** So that rounding cannot make a flat receiver vanish. */
  private static final double SLACK = 1e-9;

  /**
   * A box round the part of a receiver that the volume crosses, or null if it misses.
   *
   * @param fromSun the receiver along the sun's axes
   */
  @Nullable Bounds on(Bounds receiver, Bounds fromSun) {
    if (Math.abs(outline.x() - fromSun.x()) > outline.reachX() + fromSun.reachX()
        || Math.abs(outline.y() - fromSun.y()) > outline.reachY() + fromSun.reachY()) {
      return null;
    }
    Bounds shared = outline.intersect(fromSun);
    Matrix4d m = sun.toWorld;
    Vector3d at = m.transformPosition(new Vector3d(shared.x(), shared.y(), 0));
    // Between each two faces of the receiver, the volume gets only so far along the other axes.
    Bounds crossed =
        receiver
            .intersect(
                between(
                    shared, at, receiver.x() - at.x, receiver.reachX(), m.m00(), m.m10(), m.m20()))
            .intersect(
                between(
                    shared, at, receiver.y() - at.y, receiver.reachY(), m.m01(), m.m11(), m.m21()))
            .intersect(
                between(
                    shared, at, receiver.z() - at.z, receiver.reachZ(), m.m02(), m.m12(), m.m22()));
    return crossed.isEmpty() ? null : crossed;
  }

  /**
   * A box round the part of a volume that lies in a slab.
   *
   * @param at a point on the volume's middle line
   * @param gap from there to the slab's middle
   * @param reach half the slab's thickness
   * @param x how far through the slab a step along the sun's x goes; likewise y and z
   */
  private Bounds between(
      Bounds volume, Vector3d at, double gap, double reach, double x, double y, double z) {
    if (Math.abs(z) < 1e-6) {
      return EVERYWHERE;
    }
    Matrix4d m = sun.toWorld;
    double slopeX = m.m20() / z;
    double slopeY = m.m21() / z;
    double slopeZ = m.m22() / z;
    return new Bounds(
        at.x + slopeX * gap,
        at.y + slopeY * gap,
        at.z + slopeZ * gap,
        spread(volume, m.m00() - slopeX * x, m.m10() - slopeX * y) + Math.abs(slopeX) * reach,
        spread(volume, m.m01() - slopeY * x, m.m11() - slopeY * y) + Math.abs(slopeY) * reach,
        spread(volume, m.m02() - slopeZ * x, m.m12() - slopeZ * y) + Math.abs(slopeZ) * reach);
  }

  private static double spread(Bounds volume, double byX, double byY) {
    return volume.reachX() * Math.abs(byX) + volume.reachY() * Math.abs(byY) + SLACK;
  }
}
