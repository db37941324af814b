package dev.cartouche.desktop.render;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The sun's light through a box, both before it and after: all that a caster in it can shade. */
record Beam(Bounds caster, Vector3d direction) {
  /** A box round the part of a receiver that the beam crosses, or null if it misses. */
  @Nullable Bounds on(Bounds receiver) {
    double enters = -Double.MAX_VALUE;
    double leaves = Double.MAX_VALUE;
    for (int axis = 0; axis < 3; axis++) {
      double speed = direction.get(axis);
      if (speed != 0) {
        double first = (receiver.least(axis) - caster.most(axis)) / speed;
        double second = (receiver.most(axis) - caster.least(axis)) / speed;
        enters = Math.max(enters, Math.min(first, second));
        leaves = Math.min(leaves, Math.max(first, second));
      }
    }
    if (enters > leaves) {
      return null;
    }
    Vector3d low = new Vector3d();
    Vector3d high = new Vector3d();
    for (int axis = 0; axis < 3; axis++) {
      double start = direction.get(axis) * enters;
      double end = direction.get(axis) * leaves;
      low.setComponent(
          axis, Math.max(receiver.least(axis), caster.least(axis) + Math.min(start, end)));
      high.setComponent(
          axis, Math.min(receiver.most(axis), caster.most(axis) + Math.max(start, end)));
    }
    return Bounds.between(low, high);
  }
}
