package dev.cartouche.kit.scene;

import dev.cartouche.spi.Vec3;

/** An outline of radii and heights, to be swept about the y axis. */
final class Profile {
  private final Vec3[] points;
  private final double[] distances;

  Profile(double[] pairs) {
    if (pairs.length < 4 || pairs.length % 2 != 0) {
      throw new IllegalArgumentException(
          "A profile is two or more pairs of radius and height, not " + pairs.length + " numbers");
    }
    points = new Vec3[pairs.length / 2];
    distances = new double[points.length];
    for (int i = 0; i < points.length; i++) {
      points[i] = Vec3.of(pairs[2 * i], pairs[2 * i + 1], 0);
      distances[i] = i == 0 ? 0 : distances[i - 1] + points[i].minus(points[i - 1]).length();
    }
    if (length() == 0) {
      throw new IllegalArgumentException("A profile's points must not all be the same");
    }
  }

  int size() {
    return points.length;
  }

  double length() {
    return distances[points.length - 1];
  }

  /** How far along the outline a point is, from 0 to 1. */
  double share(int point) {
    return distances[point] / length();
  }

  double meanRadius() {
    double sum = 0;
    for (Vec3 point : points) {
      sum += point.x();
    }
    return sum / points.length;
  }

  Vec3 position(int point, double angle) {
    return turned(points[point].x(), points[point].y(), angle);
  }

  Vec3 normal(int point, double angle) {
    int last = points.length - 1;
    boolean closed = points[0].equals(points[last]);
    Vec3 here = points[point];
    Vec3 before = point > 0 ? points[point - 1] : closed ? points[last - 1] : here;
    Vec3 after = point < last ? points[point + 1] : closed ? points[1] : here;
    Vec3 tangent = here.minus(before).unit().plus(after.minus(here).unit()).unit();
    if (here.x() == 0 && tangent.x() != 0) {
      return Vec3.of(0, -Math.signum(tangent.x()), 0);
    }
    return turned(tangent.y(), -tangent.x(), angle);
  }

  private static Vec3 turned(double radius, double height, double angle) {
    return Vec3.of(radius * Math.sin(angle), height, radius * Math.cos(angle));
  }
}
