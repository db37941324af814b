package dev.cartouche.kit.scene;

import dev.cartouche.spi.Vec3;
import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Intersectiond;
import org.joml.Vector2d;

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
    Vector2d span = new Vector2d();
    return entry(
        Intersectiond.intersectRaySphere(
            origin.x(),
            origin.y(),
            origin.z(),
            direction.x(),
            direction.y(),
            direction.z(),
            center.x(),
            center.y(),
            center.z(),
            radius * radius,
            span),
        span);
  }

  /** Meets a box. */
  public OptionalDouble hitBox(Box3 box) {
    Vector2d span = new Vector2d();
    Vec3 min = box.min();
    Vec3 max = box.max();
    return entry(
        Intersectiond.intersectRayAab(
            origin.x(),
            origin.y(),
            origin.z(),
            direction.x(),
            direction.y(),
            direction.z(),
            min.x(),
            min.y(),
            min.z(),
            max.x(),
            max.y(),
            max.z(),
            span),
        span);
  }

  private static OptionalDouble entry(boolean hit, Vector2d span) {
    return hit ? OptionalDouble.of(Math.max(0, span.x)) : OptionalDouble.empty();
  }
}
