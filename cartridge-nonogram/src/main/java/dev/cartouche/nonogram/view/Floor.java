package dev.cartouche.nonogram.view;

import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/**
 * The plane of the grid, in cells, under an orthographic camera. As the camera tilts, the plane is
 * stretched to match and what stands on it leans, so cells stay square and in line with their clues
 * while the cubes show two more faces.
 *
 * @param left where the grid's corner is in the window, in dp, as is {@code top}
 * @param cell the dp that a cell covers
 * @param tilt from 0, straight down, to 1
 */
record Floor(double left, double top, double cell, double tilt) {
  private static final double FULL_TILT = Math.toRadians(28);
  private static final double FULL_LEAN = -0.2;

  Camera camera(Rect window) {
    Vec3 target = under(window.centerX(), window.centerY());
    double distance = 2 * Math.max(window.width(), window.height()) / cell;
    return Camera.orthographic(target.plus(back().times(distance)), target, window.height() / cell)
        .up(Vec3.of(0, Math.sin(angle()), -Math.cos(angle())));
  }

  /** Takes cells across, up and down the grid to the world. */
  Transform world() {
    return Transform.ofRows(1, FULL_LEAN * tilt, 0, 0, 0, 1, 0, 0, 0, 0, 1 / Math.cos(angle()), 0);
  }

  /** Where in the window a square on the floor is seen once it is raised by so many cells. */
  Rect raised(Rect square, double height) {
    return square.translate(FULL_LEAN * tilt * height * cell, -Math.sin(angle()) * height * cell);
  }

  /** Faces the camera at a place in the window, {@code lift} dp off the floor, with units of dp. */
  Transform facing(double x, double y, double lift) {
    return Transform.at(under(x, y).plus(back().times(lift / cell)))
        .rotateX(angle() - Math.PI / 2)
        .scale(1 / cell);
  }

  private Vec3 under(double x, double y) {
    return Vec3.of((x - left) / cell, 0, (y - top) / cell / Math.cos(angle()));
  }

  private Vec3 back() {
    return Vec3.of(0, Math.cos(angle()), Math.sin(angle()));
  }

  private double angle() {
    return FULL_TILT * tilt;
  }
}
