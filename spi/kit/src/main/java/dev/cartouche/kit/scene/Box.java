package dev.cartouche.kit.scene;

import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/** A box in the world, square to its axes, from its least corner to its greatest. */
public record Box(Vec3 min, Vec3 max) {
  public Box {
    if (min.x() > max.x() || min.y() > max.y() || min.z() > max.z()) {
      throw new IllegalArgumentException("A box cannot run from " + min + " back to " + max);
    }
  }

  public static Box around(Vec3 center, double width, double height, double depth) {
    Vec3 half = Vec3.of(width / 2, height / 2, depth / 2);
    return new Box(center.minus(half), center.plus(half));
  }

  public Vec3 center() {
    return min.mix(max, 0.5);
  }

  public List<Vec3> corners() {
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
}
