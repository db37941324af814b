package dev.cartouche.spi;

import java.util.Objects;
import java.util.Optional;

/**
 * Where the scene is seen from. It sees from a fiftieth of the distance to its target out to fifty
 * times that distance.
 */
public final class Camera {
  private final Vec3 eye;
  private final Vec3 target;
  private final Vec3 up;
  private final boolean perspective;
  private final double span;
  private final Optional<Rect> viewport;

  private Camera(
      Vec3 eye, Vec3 target, Vec3 up, boolean perspective, double span, Optional<Rect> viewport) {
    Check.positive(target.minus(eye).length(), "The distance from a camera's eye to its target");
    if (parallel(target.minus(eye), up)) {
      throw new IllegalArgumentException("A camera's up must not lie along its line of sight");
    }
    this.eye = eye;
    this.target = target;
    this.up = up;
    this.perspective = perspective;
    this.span = span;
    this.viewport = viewport;
  }

  /** A camera that sees this many degrees from the bottom of its viewport to the top. */
  public static Camera perspective(Vec3 eye, Vec3 target, double degrees) {
    Check.that(
        degrees > 0 && degrees < 180,
        "A field of view",
        "must be between 0 and 180 degrees",
        degrees);
    return new Camera(eye, target, naturalUp(eye, target), true, degrees, Optional.empty());
  }

  /** A camera without perspective, that sees this many world units from bottom to top. */
  public static Camera orthographic(Vec3 eye, Vec3 target, double height) {
    return new Camera(
        eye,
        target,
        naturalUp(eye, target),
        false,
        Check.positive(height, "The height a camera sees"),
        Optional.empty());
  }

  /** With the direction that is upwards on screen: by default +y, or -z when looking along y. */
  public Camera up(Vec3 up) {
    return new Camera(eye, target, up, perspective, span, viewport);
  }

  public Vec3 up() {
    return up;
  }

  /**
   * Aimed through a part of the window, in dp, instead of all of it: the target appears at its
   * centre. The scene still runs on past its edges.
   */
  public Camera viewport(Rect area) {
    Check.positive(area.height(), "A viewport's height");
    return new Camera(eye, target, up, perspective, span, Optional.of(area));
  }

  /** Empty for the whole window. */
  public Optional<Rect> viewport() {
    return viewport;
  }

  public Vec3 eye() {
    return eye;
  }

  public Vec3 target() {
    return target;
  }

  public boolean isPerspective() {
    return perspective;
  }

  /** What the viewport's height covers: degrees with perspective, world units without. */
  public double span() {
    return span;
  }

  private static Vec3 naturalUp(Vec3 eye, Vec3 target) {
    return parallel(target.minus(eye), Vec3.UP) ? Vec3.of(0, 0, -1) : Vec3.UP;
  }

  private static boolean parallel(Vec3 first, Vec3 second) {
    return first.unit().cross(second.unit()).length() < 1e-6;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Camera that
        && eye.equals(that.eye)
        && target.equals(that.target)
        && up.equals(that.up)
        && perspective == that.perspective
        && span == that.span
        && viewport.equals(that.viewport);
  }

  @Override
  public int hashCode() {
    return Objects.hash(eye, target, up, perspective, span, viewport);
  }
}
