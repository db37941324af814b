package dev.cartouche.kit.scene;

import dev.cartouche.spi.Vec3;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * A half-line in the world, as from the eye through the pointer. Each {@code hit} gives the
 * distance to a thing, so the least is the one in front; from inside it is 0.
 */
public final class Ray {
  private final Vec3 origin;
  private final Vec3 direction;

  Ray(Vec3 origin, Vec3 direction) {
    this.origin = origin;
    this.direction = direction;
  }

  /** From a point, in a direction of any length but 0. {@link Lens#ray} gives the pointer's. */
  public static Ray of(Vec3 origin, Vec3 direction) {
    if (direction.length() == 0) {
      throw new IllegalArgumentException("A ray's direction must not be zero");
    }
    return new Ray(origin, direction.unit());
  }

  public Vec3 origin() {
    return origin;
  }

  /** Of length 1. */
  public Vec3 direction() {
    return direction;
  }

  /** The point this far along it. */
  public Vec3 at(double distance) {
    return origin.plus(direction.times(distance));
  }

  /** Where the ray crosses the level plane at this height. */
  public Optional<Vec3> atHeight(double y) {
    OptionalDouble distance = hitPlane(Vec3.of(0, y, 0), Vec3.UP);
    return distance.isPresent() ? Optional.of(at(distance.getAsDouble())) : Optional.empty();
  }

  /** Meets the plane through a point, from either side. */
  public OptionalDouble hitPlane(Vec3 point, Vec3 normal) {
    double approach = direction.dot(normal.unit());
    double distance = point.minus(origin).dot(normal.unit()) / approach;
    return Math.abs(approach) > 1e-9 && distance >= 0
        ? OptionalDouble.of(distance)
        : OptionalDouble.empty();
  }

  /** Meets a ball. */
  public OptionalDouble hitSphere(Vec3 center, double radius) {
    Vec3 toCenter = center.minus(origin);
    double nearest = toCenter.dot(direction);
    double halfChordSquared = radius * radius - (toCenter.dot(toCenter) - nearest * nearest);
    if (halfChordSquared < 0) {
      return OptionalDouble.empty();
    }
    double halfChord = Math.sqrt(halfChordSquared);
    return entry(nearest - halfChord, nearest + halfChord);
  }

  /** Meets a box, even a flat one. */
  public OptionalDouble hitBox(Box3 box) {
    double[] least = parts(box.min().minus(origin));
    double[] most = parts(box.max().minus(origin));
    double[] way = parts(direction);
    double in = Double.NEGATIVE_INFINITY;
    double out = Double.POSITIVE_INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      if (way[axis] != 0) {
        in = Math.max(in, Math.min(least[axis] / way[axis], most[axis] / way[axis]));
        out = Math.min(out, Math.max(least[axis] / way[axis], most[axis] / way[axis]));
      } else if (least[axis] > 0 || most[axis] < 0) {
        return OptionalDouble.empty();
      }
    }
    return entry(in, out);
  }

  private static double[] parts(Vec3 vector) {
    return new double[] {vector.x(), vector.y(), vector.z()};
  }

  /** From the distances at which the ray's whole line goes into a thing and comes out. */
  private static OptionalDouble entry(double in, double out) {
    return in <= out && out >= 0 ? OptionalDouble.of(Math.max(0, in)) : OptionalDouble.empty();
  }
}
