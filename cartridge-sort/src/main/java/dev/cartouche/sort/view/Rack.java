package dev.cartouche.sort.view;

import dev.cartouche.kit.scene.Box3;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.Ray;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Where the tubes stand: in up to three rows, with the first tubes behind. A ball is one unit
 * across, and the table is at height 0.
 *
 * @param capacity the balls that a tube holds
 * @param scale the dp that a unit covers when the rack fills its area
 * @param spacing from a tube to the next in its row
 * @param rise from a row to the one behind it, as it is seen
 */
record Rack(int count, int capacity, int rows, double scale, double spacing, double rise) {
  static final double BALL_RADIUS = 0.5;
  static final double TUBE_RADIUS = 0.585;
  static final double FOOT_RADIUS = 0.68;
  static final double LOWEST = 0.76;

  /** From a tube's mouth up to the middle of a lifted ball. */
  static final double LIFT = 0.64;

  /** How far the eye looks down. */
  static final double PITCH = Math.toRadians(20);

  static final Vec3 TO_EYE = Vec3.of(0, Math.sin(PITCH), Math.cos(PITCH));

  /** A little more than a ball, so that from above one does not cut into the next. */
  private static final double SLOT = 1.04;

  /** As it is seen: from the table down to a foot's edge. */
  private static final double BELOW = (FOOT_RADIUS + 0.15) * Math.sin(PITCH);

  private static final int MOST_ROWS = 3;
  private static final double LEAST_SPACING = 1.44;
  private static final double MOST_SPACING = 2.15;

  /** These three are for tubes of the usual capacity. */
  private static final double USUAL_MOUTH = 4.7;

  private static final double LEAST_RISE = 5.4;
  private static final double MOST_RISE = 6.8;

  /** However few the tubes, the view spans this much. */
  private static final double LEAST_WIDTH = 4.9;

  /** Another row fills the area and widens each target, which is worth balls this much smaller. */
  private static final double WORTH_A_ROW = 0.92;

  /** The arrangement that shows so many tubes largest in an area, spread out to fill it. */
  static Rack filling(Rect area, int count, int capacity) {
    Rack best = inRows(area, count, capacity, 1);
    for (int rows = 2; rows <= MOST_ROWS && 2 * rows <= count; rows++) {
      Rack deeper = inRows(area, count, capacity, rows);
      best = deeper.scale >= WORTH_A_ROW * best.scale ? deeper : best;
    }
    return best;
  }

  private static Rack inRows(Rect area, int count, int capacity, int rows) {
    int columns = (count + rows - 1) / rows;
    double row = above(capacity) + BELOW;
    double taller = SLOT * (capacity - Position.USUAL) * TO_EYE.z();
    double leastRise = LEAST_RISE + taller;
    double scale =
        Math.max(
            1,
            Math.min(
                area.width() / Math.max(LEAST_WIDTH, columns * LEAST_SPACING),
                area.height() / (row + (rows - 1) * leastRise)));
    double share = area.height() / scale / rows - (row - leastRise);
    return new Rack(
        count,
        capacity,
        rows,
        scale,
        Math.max(LEAST_SPACING, Math.min(MOST_SPACING, area.width() / scale / (columns + 0.3))),
        Math.max(leastRise, Math.min(MOST_RISE + taller, share)));
  }

  private static double mouth(int capacity) {
    return USUAL_MOUTH + SLOT * (capacity - Position.USUAL);
  }

  /** As it is seen: from the table up to the top of a lifted ball. */
  private static double above(int capacity) {
    return (mouth(capacity) + LIFT) * TO_EYE.z() + BALL_RADIUS;
  }

  /** The height of a tube's mouth. */
  double mouth() {
    return mouth(capacity);
  }

  /** The height of a lifted ball. */
  double hover() {
    return mouth() + LIFT;
  }

  int row(int tube) {
    int row = 0;
    while (tube >= first(row + 1)) {
      row++;
    }
    return row;
  }

  /** In half steps from the middle, since a row in front may be one short. */
  int column(int tube) {
    int row = row(tube);
    return 2 * tube - first(row) - first(row + 1) + 1;
  }

  List<Integer> tubes() {
    return IntStream.range(0, count).boxed().toList();
  }

  /** A point on a tube's axis. */
  Vec3 at(int tube, double height) {
    return Vec3.of(
        column(tube) * spacing / 2, height, (row(tube) - (rows - 1) / 2.0) * rise / TO_EYE.y());
  }

  /** The middle of a ball that lies on so many others. */
  Vec3 slot(int tube, int below) {
    return at(tube, LOWEST + SLOT * below);
  }

  /** The point that is seen in the middle of the tubes and their lifted balls. */
  Vec3 middle() {
    return Vec3.UP.times((above(capacity) - BELOW) / 2 / TO_EYE.z());
  }

  double width() {
    return first(1) * spacing;
  }

  /** As it is seen. */
  double height() {
    return above(capacity) + BELOW + (rows - 1) * rise;
  }

  /** The nearest tube that a ray meets, taking each to be so wide and to reach its lifted ball. */
  OptionalInt pick(Ray ray, double width) {
    for (int tube = count - 1; tube >= 0; tube--) {
      double height = hover() + (row(tube) == 0 ? BALL_RADIUS : 0);
      if (ray.hitBox(Box3.around(at(tube, height / 2), width, height, 2 * FOOT_RADIUS))
          .isPresent()) {
        return OptionalInt.of(tube);
      }
    }
    return OptionalInt.empty();
  }

  /** Where a tube appears. */
  Rect bounds(int tube, Lens lens) {
    Rect square = lens.bounds(at(tube, mouth() / 2), 0.5);
    return Rect.around(
        square.centerX(),
        square.centerY(),
        (2 * TUBE_RADIUS + 0.06) * square.width(),
        mouth() * TO_EYE.z() * square.width());
  }

  /** A warm sun, high on the left, with enough light from all round that no shadow is black. */
  Lighting lighting(Palette palette) {
    double depth = (rows - 1) * rise / TO_EYE.y();
    return Lighting.daylight()
        .sun(Vec3.of(-0.6, 1, 0.78), palette.named("light.sun", 0xfff0d6), 0.86)
        .hemisphere(palette.named("light.sky", 0xb9bcc0), palette.named("light.ground", 0xb0a08e))
        .shadows(Vec3.of(0, 3, 0), Math.hypot(Math.hypot(width(), depth) / 2, 3.6) + 0.6, 0.26);
  }

  /** The first tube of a row. */
  private int first(int row) {
    return row * (count / rows) + Math.min(row, count % rows);
  }
}
