package dev.cartouche.kit.scene;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.List;

/** A camera in a window: goes between the world and dp exactly as the host draws it. */
public final class Lens {
  /** A place in the window, in dp. */
  public static final class Point {
    private final double x;
    private final double y;

    private Point(double x, double y) {
      this.x = x;
      this.y = y;
    }

    public double x() {
      return x;
    }

    public double y() {
      return y;
    }
  }

  private static final int FITTING_ROUNDS = 24;

  private final Camera camera;
  private final Rect viewport;
  private final Vec3 forward;
  private final Vec3 right;
  private final Vec3 up;

  /** The dp that a unit covers: with perspective, a unit at a distance of 1. */
  private final double zoom;

  private final double nearest;

  private Lens(Camera camera, Rect window) {
    this.camera = camera;
    viewport = camera.viewport().orElse(window);
    Vec3 sight = camera.target().minus(camera.eye());
    forward = sight.unit();
    right = forward.cross(camera.up()).unit();
    up = right.cross(forward);
    nearest = sight.length() / 50;
    zoom =
        viewport.height()
            / (camera.isPerspective()
                ? 2 * Math.tan(Math.toRadians(camera.span()) / 2)
                : camera.span());
  }

  /** A camera as it is, in a window of this size. */
  public static Lens of(Camera camera, Rect window) {
    return new Lens(camera, window);
  }

  /**
   * Moves a camera, without turning it, until a box is centred in an area of the window and as
   * large as fits. A perspective camera keeps its field of view, which then spans the area's longer
   * side, so that a box looks alike in upright and wide areas.
   */
  public static Lens fit(Camera camera, Box3 box, Rect area) {
    double size = box.max().minus(box.min()).length();
    if (area.width() <= 0 || area.height() <= 0 || size == 0) {
      throw new IllegalArgumentException("Cannot fit " + box + " into " + area);
    }
    Vec3 back = camera.eye().minus(camera.target()).unit();
    double slope =
        Math.tan(Math.toRadians(camera.span()) / 2) * Math.min(1, area.height() / area.width());
    Vec3 target = box.center();
    double height = 2 * size;
    for (int round = 1; ; round++) {
      Camera placed =
          camera.isPerspective()
              ? Camera.perspective(
                  target.plus(back.times(Math.max(0.55 * size, height / 2 / slope))),
                  target,
                  2 * Math.toDegrees(Math.atan(slope)))
              : Camera.orthographic(target.plus(back.times(2 * size)), target, height);
      Lens lens = Lens.of(placed.up(camera.up()).viewport(area), area);
      if (round == FITTING_ROUNDS) {
        return lens;
      }
      Rect seen = lens.bounds(box);
      double scale = lens.scaleAt(target);
      target =
          target
              .plus(lens.right.times(0.7 * (seen.centerX() - area.centerX()) / scale))
              .minus(lens.up.times(0.7 * (seen.centerY() - area.centerY()) / scale));
      // Part steps, because near corners grow faster than the camera approaches.
      height *= Math.pow(Math.max(seen.width() / area.width(), seen.height() / area.height()), 0.6);
    }
  }

  /** The camera to draw with. */
  public Camera camera() {
    return camera;
  }

  /** Where a point of the world appears. One behind the eye lands far outside the window. */
  public Point project(Vec3 point) {
    Vec3 offset = point.minus(camera.eye());
    double scale = scaleAt(point);
    return new Point(
        viewport.centerX() + offset.dot(right) * scale,
        viewport.centerY() - offset.dot(up) * scale);
  }

  /** How many dp a unit covers at a point of the world. */
  public double scaleAt(Vec3 point) {
    return camera.isPerspective()
        ? zoom / Math.max(nearest, point.minus(camera.eye()).dot(forward))
        : zoom;
  }

  /** The ray through a place in the window. */
  public Ray ray(double x, double y) {
    Vec3 aside =
        right
            .times((x - viewport.centerX()) / zoom)
            .plus(up.times((viewport.centerY() - y) / zoom));
    return camera.isPerspective()
        ? new Ray(camera.eye(), forward.plus(aside).unit())
        : new Ray(camera.eye().plus(aside), forward);
  }

  /** A square centred on where a ball appears, for its region. */
  public Rect bounds(Vec3 center, double radius) {
    Point middle = project(center);
    double side = 2 * radius * scaleAt(center);
    return Rect.around(middle.x(), middle.y(), side, side);
  }

  /** The smallest rectangle round where a box appears. */
  public Rect bounds(Box3 box) {
    List<Point> points = box.corners().stream().map(this::project).toList();
    var xs = points.stream().mapToDouble(Point::x).summaryStatistics();
    var ys = points.stream().mapToDouble(Point::y).summaryStatistics();
    return Rect.of(xs.getMin(), ys.getMin(), xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin());
  }
}
