package dev.cartouche.kit.scene;

import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Vec3;
import java.util.List;

/**
 * Ready-made meshes, centred on the origin, with normals and uvs. Build each once and keep it. The
 * counts of segments and sides set the cost: about two triangles for each pair.
 */
public final class Shapes {
  private Shapes() {}

  /** A rectangle that faces up. A texture's top lies towards -z. */
  public static Mesh plane(double width, double depth) {
    MeshBuilder mesh = new MeshBuilder();
    for (int v = 1; v >= 0; v--) {
      for (int u = 0; u <= 1; u++) {
        mesh.vertex(Vec3.of((u - 0.5) * width, 0, (v - 0.5) * depth), Vec3.UP, u, v);
      }
    }
    return mesh.sheet(2, 2).build();
  }

  /** A circle that faces up, textured as the {@link #plane} round it would be. */
  public static Mesh disc(double radius, int segments) {
    atLeast(3, segments, "segments");
    MeshBuilder mesh = new MeshBuilder();
    int center = mesh.vertex(Vec3.ZERO, Vec3.UP, 0.5, 0.5);
    for (int i = 0; i < segments; i++) {
      double x = Math.sin(2 * Math.PI * i / segments);
      double z = Math.cos(2 * Math.PI * i / segments);
      mesh.vertex(Vec3.of(x * radius, 0, z * radius), Vec3.UP, (1 + x) / 2, (1 + z) / 2);
    }
    for (int i = 0; i < segments; i++) {
      mesh.triangle(center, 1 + i, 1 + (i + 1) % segments);
    }
    return mesh.build();
  }

  /** A box with sharp edges. Each face shows a whole texture. */
  public static Mesh box(double width, double height, double depth) {
    return RoundedBox.mesh(Vec3.of(width, height, depth), 0, 0);
  }

  /**
   * A box with round edges. Each face shows a whole texture.
   *
   * @param steps in each half of an edge's curve: 1 makes 108 triangles, 2 makes 300
   */
  public static Mesh roundedBox(
      double width, double height, double depth, double radius, int steps) {
    atLeast(1, steps, "steps");
    return RoundedBox.mesh(Vec3.of(width, height, depth), radius, steps);
  }

  /** A ball, with u round its equator and v from its top to its bottom. */
  public static Mesh sphere(double radius, int segments) {
    int bands = Math.max(2, segments / 2);
    double[] profile = new double[2 * (bands + 1)];
    for (int i = 0; i <= bands; i++) {
      profile[2 * i] = i == bands ? 0 : radius * Math.sin(Math.PI * i / bands);
      profile[2 * i + 1] = -radius * Math.cos(Math.PI * i / bands);
    }
    return lathe(segments, profile);
  }

  /** A ring that lies flat: a tube of radius {@code thickness} round a circle. */
  public static Mesh torus(double radius, double thickness, int segments, int sides) {
    atLeast(3, sides, "sides");
    double[] profile = new double[2 * (sides + 1)];
    for (int i = 0; i <= sides; i++) {
      double angle = 2 * Math.PI * (i % sides) / sides;
      profile[2 * i] = radius - thickness * Math.cos(angle);
      profile[2 * i + 1] = -thickness * Math.sin(angle);
    }
    return lathe(segments, profile);
  }

  /**
   * A profile turned about the y axis, with u round it and v from the profile's end to its start.
   *
   * @param profile pairs of radius and height, going up the outside. The surface is smooth, except
   *     at a point given twice
   */
  public static Mesh lathe(int segments, double... profile) {
    atLeast(3, segments, "segments");
    Profile outline = new Profile(profile);
    MeshBuilder mesh = new MeshBuilder();
    for (int point = 0; point < outline.size(); point++) {
      for (int i = 0; i <= segments; i++) {
        double angle = 2 * Math.PI * (i % segments) / segments;
        mesh.vertex(
            outline.position(point, angle),
            outline.normal(point, angle),
            (double) i / segments,
            1 - outline.share(point));
      }
    }
    return mesh.sheet(outline.size(), segments + 1).build();
  }

  /**
   * A moulding round a rectangle, such as a tray's rim: a {@link #lathe} whose four quarters are
   * pulled apart to the rectangle's corners. u runs along the moulding and v across it, both in
   * world units times {@code uvScale}; u is stretched a little so that a texture meets itself.
   */
  public static Mesh frame(
      double width, double depth, int cornerSegments, double uvScale, double... profile) {
    atLeast(1, cornerSegments, "segments");
    Profile outline = new Profile(profile);
    MeshBuilder mesh = new MeshBuilder();
    int perCorner = cornerSegments + 1;
    double arc = outline.meanRadius() * Math.PI / 2 / cornerSegments;
    double perimeter = 2 * (width + depth) + 4 * cornerSegments * arc;
    double repeats = Math.max(1, Math.rint(perimeter * uvScale));
    for (int point = 0; point < outline.size(); point++) {
      double along = 0;
      for (int i = 0; i <= 4 * perCorner; i++) {
        int corner = i / perCorner % 4;
        double angle = Math.PI / 2 * (corner + (double) (i % perCorner) / cornerSegments);
        Vec3 center =
            Vec3.of(
                corner < 2 ? width / 2 : -width / 2, 0, corner % 3 == 0 ? depth / 2 : -depth / 2);
        mesh.vertex(
            center.plus(outline.position(point, angle)),
            outline.normal(point, angle),
            along / perimeter * repeats,
            outline.share(point) * outline.length() * uvScale);
        along += i % perCorner < cornerSegments ? arc : corner % 2 == 0 ? depth : width;
      }
    }
    return mesh.sheet(outline.size(), 4 * perCorner + 1).build();
  }

  /**
   * An open tube along a path, without twists. v goes once round it, and u along it.
   *
   * @param repeat the length over which u grows by 1
   */
  public static Mesh tube(List<Vec3> path, double radius, int sides, double repeat) {
    atLeast(2, path.size(), "points");
    atLeast(3, sides, "sides");
    double[] cos = new double[sides];
    double[] sin = new double[sides];
    for (int side = 0; side < sides; side++) {
      cos[side] = Math.cos(2 * Math.PI * side / sides);
      sin[side] = Math.sin(2 * Math.PI * side / sides);
    }
    MeshBuilder mesh = new MeshBuilder();
    Vec3 seam = Vec3.of(0, -1, 0);
    Vec3 forward = Vec3.of(1, 0, 0);
    double along = 0;
    for (int i = 0; i < path.size(); i++) {
      Vec3 point = path.get(i);
      Vec3 before = path.get(Math.max(0, i - 1));
      Vec3 heading = path.get(Math.min(path.size() - 1, i + 1)).minus(before);
      forward = heading.length() > 1e-9 ? heading.unit() : forward;
      seam = squareTo(forward, seam);
      Vec3 across = forward.cross(seam);
      along += point.minus(before).length();
      for (int side = 0; side <= sides; side++) {
        Vec3 normal = seam.times(cos[side % sides]).plus(across.times(sin[side % sides]));
        mesh.vertex(
            point.plus(normal.times(radius)), normal, along / repeat, (double) side / sides);
      }
    }
    return mesh.sheet(path.size(), sides + 1).build();
  }

  /** The direction nearest to {@code wanted} that is at a right angle to {@code axis}. */
  private static Vec3 squareTo(Vec3 axis, Vec3 wanted) {
    Vec3 rest = wanted.minus(axis.times(wanted.dot(axis)));
    if (rest.length() > 1e-6) {
      return rest.unit();
    }
    return axis.cross(Math.abs(axis.x()) < 0.9 ? Vec3.of(1, 0, 0) : Vec3.UP).unit();
  }

  private static void atLeast(int least, int count, String what) {
    if (count < least) {
      throw new IllegalArgumentException(
          "This shape needs at least " + least + " " + what + ", but has " + count);
    }
  }
}
