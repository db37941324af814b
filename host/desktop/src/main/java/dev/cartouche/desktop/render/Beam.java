package dev.cartouche.desktop.render;

import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The sun's light through a caster, both before it and after: all that the caster can shade.
 *
 * @param outline along the sun's axes, in which only x and y matter
 */
record Beam(Bounds outline, SunView sun) {
  /**
   * A box round the part of a receiver that the beam crosses, or null if it misses.
   *
   * @param fromSun the receiver along the sun's axes
   */
  @Nullable Bounds on(Bounds receiver, Bounds fromSun) {
    if (Math.abs(outline.x() - fromSun.x()) > outline.reachX() + fromSun.reachX()
        || Math.abs(outline.y() - fromSun.y()) > outline.reachY() + fromSun.reachY()) {
      return null;
    }
    Bounds shared = outline.intersect(fromSun);
    Matrix4d axes = sun.axes;
    Vector3d middle = sun.toWorld.transformPosition(new Vector3d(shared.x(), shared.y(), 0));
    Vector3d least = receiver.corner(0, new Vector3d());
    Vector3d most = receiver.corner(7, new Vector3d());
    // Between each two faces of the receiver, the beam gets only so far along the other axes.
    for (int faces = 0; faces < 3; faces++) {
      double speed = axes.get(faces, 2);
      for (int axis = 0; axis < 3 && Math.abs(speed) > 1e-6; axis++) {
        double slope = axes.get(axis, 2) / speed;
        double at = middle.get(axis) + slope * (receiver.middle(faces) - middle.get(faces));
        double reach =
            Math.abs(slope) * receiver.reach(faces)
                + shared.reachX() * Math.abs(axes.get(axis, 0) - slope * axes.get(faces, 0))
                + shared.reachY() * Math.abs(axes.get(axis, 1) - slope * axes.get(faces, 1));
        if (axis != faces) {
          least.setComponent(axis, Math.max(least.get(axis), at - reach));
          most.setComponent(axis, Math.min(most.get(axis), at + reach));
        }
      }
    }
    boolean crosses = least.x <= most.x && least.y <= most.y && least.z <= most.z;
    return crosses ? Bounds.between(least, most) : null;
  }
}
