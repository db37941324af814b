package dev.cartouche.kit.scene;

import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A box in the world, square to its axes, from its least corner to its greatest. */
public final class Box3 {
  private final Vec3 min;
  private final Vec3 max;

  private Box3(Vec3 min, Vec3 max) {
    if (min.x() > max.x() || min.y() > max.y() || min.z() > max.z()) {
      throw new IllegalArgumentException("A box cannot run from " + min + " back to " + max);
    }
    this.min = min;
    this.max = max;
  }

  /** From its least corner and its greatest. */
  public static Box3 of(Vec3 min, Vec3 max) {
    return new Box3(min, max);
  }

  /** From its centre and its size along x, y and z, any of which may be 0. */
  public static Box3 around(Vec3 center, double width, double height, double depth) {
    Vec3 half = Vec3.of(width / 2, height / 2, depth / 2);
    return new Box3(center.minus(half), center.plus(half));
  }

  public Vec3 min() {
    return min;
  }

  public Vec3 max() {
    return max;
  }

  public Vec3 center() {
    return min.mix(max, 0.5);
  }

  List<Vec3> corners() {
    List<Vec3> corners = new ArrayList<>();
    for (int bits = 0; bits < 8; bits++) {
      corners.add(
          Vec3.of(
              ((bits & 1) == 0 ? min : max).x(),
              ((bits & 2) == 0 ? min : max).y(),
              ((bits & 4) == 0 ? min : max).z()));
    }
    return List.copyOf(corners);
  }

  @Override
  public String toString() {
    return min + " to " + max;
  }
}
