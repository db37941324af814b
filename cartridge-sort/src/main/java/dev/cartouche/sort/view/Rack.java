package dev.cartouche.sort.view;

import dev.cartouche.kit.scene.Box3;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.Ray;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Where the tubes stand: in one row, or in two with the first tubes behind. The arrangement is the
 * same in every window. A ball is one unit across, and the table is at height 0.
 */
record Rack(int count) {
  static final double BALL_RADIUS = 0.5;
  static final double TUBE_RADIUS = 0.585;
  static final double FOOT_RADIUS = 0.68;
  static final double LOWEST = 0.76;
  static final double MOUTH = 4.62;
  static final double HOVER = MOUTH + 0.72;

  private static final double PITCH = Math.toRadians(21);
  private static final Camera GAZE =
      Camera.perspective(Vec3.of(0, Math.sin(PITCH), Math.cos(PITCH)), Vec3.ZERO, 8);

  /** Far enough that a ball lifted in front clears the feet behind. */
  private static final double ROW_DEPTH = 15.6;

  private static final int MOST_IN_ONE_ROW = 5;

  /** However few the tubes, the view spans this much. */
  private static final double LEAST_WIDTH = 6.8;

  int columns() {
    return count <= MOST_IN_ONE_ROW ? count : (count + 1) / 2;
  }

  int row(int tube) {
    return tube / columns();
  }

  /** In half steps from the middle, since the front row may be one short. */
  int column(int tube) {
    int inRow = row(tube) == 0 ? columns() : count - columns();
    return 2 * (tube % columns()) - (inRow - 1);
  }

  List<Integer> tubes() {
    return IntStream.range(0, count).boxed().toList();
  }

  /** A point on a tube's axis. */
  Vec3 at(int tube, double height) {
    return Vec3.of(column(tube) * spacing() / 2, height, depth() / 2 - (1 - row(tube)) * depth());
  }

  /** The middle of a ball that lies on so many others. */
  Vec3 slot(int tube, int below) {
    return at(tube, LOWEST + 2 * BALL_RADIUS * below * 0.985);
  }

  /**
   * The tube that a ray meets first. Each is as wide as a finger would expect, and takes in its
   * lifted ball.
   */
  Optional<Integer> pick(Ray ray) {
    Function<Integer, OptionalDouble> hit =
        tube -> {
          double height = HOVER + (row(tube) == 0 ? BALL_RADIUS : 0);
          return ray.hitBox(Box3.around(at(tube, height / 2), spacing(), height, 2 * FOOT_RADIUS));
        };
    return tubes().stream()
        .filter(tube -> hit.apply(tube).isPresent())
        .min(Comparator.comparingDouble(tube -> hit.apply(tube).orElseThrow()));
  }

  /** Where a tube appears. */
  Rect bounds(int tube, Lens lens) {
    return lens.bounds(Box3.around(at(tube, MOUTH / 2), 2 * TUBE_RADIUS + 0.06, MOUTH, 0));
  }

  /** Sees all the tubes and their lifted balls, as large as fits an area. */
  Lens lens(Rect area) {
    double height = HOVER + BALL_RADIUS;
    double width = Math.max(LEAST_WIDTH, columns() * spacing());
    return Lens.fit(
        GAZE,
        Box3.around(Vec3.of(0, height / 2, 0), width, height, depth() + 2 * FOOT_RADIUS),
        area);
  }

  /** A warm sun, high on the left, with enough light from all round that no shadow is black. */
  Lighting lighting(Palette palette) {
    return Lighting.daylight()
        .sun(Vec3.of(-0.6, 1, 0.78), palette.named("light.sun", 0xfff0d6), 0.86)
        .hemisphere(palette.named("light.sky", 0xb9bcc0), palette.named("light.ground", 0xb0a08e))
        .shadows(
            Vec3.of(0, 3, 0),
            Math.hypot(Math.hypot(columns() * spacing(), depth()) / 2, 3.6) + 0.6,
            0.26);
  }

  private double spacing() {
    return columns() <= 4 ? 1.85 : columns() == 5 ? 1.62 : 1.46;
  }

  private double depth() {
    return count > MOST_IN_ONE_ROW ? ROW_DEPTH : 0;
  }
}
