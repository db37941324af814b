package dev.cartouche.kit.scene;

import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Vec3;
import java.util.List;

/** Builds the boxes of {@link Shapes}. */
final class RoundedBox {
  private static final Vec3 X = Vec3.of(1, 0, 0);
  private static final Vec3 Z = Vec3.of(0, 0, 1);

  /** A side of a cube, with the directions that are right and up when facing it. */
  private record Face(Vec3 right, Vec3 up) {
    Vec3 out() {
      return right.cross(up);
    }
  }

  private static final List<Face> FACES =
      List.of(
          new Face(X, Vec3.UP),
          new Face(X.times(-1), Vec3.UP),
          new Face(Z, Vec3.UP),
          new Face(Z.times(-1), Vec3.UP),
          new Face(X, Z),
          new Face(X, Z.times(-1)));

  private RoundedBox() {}

  static Mesh mesh(Vec3 size, double radius, int steps) {
    Vec3 core = core(size, radius);
    int lines = 2 * (steps + 1);
    MeshBuilder mesh = new MeshBuilder();
    for (Face face : FACES) {
      for (int row = 0; row < lines; row++) {
        for (int column = 0; column < lines; column++) {
          Vec3 corner = toward(face, column > steps ? 1 : -1, row > steps ? 1 : -1);
          Vec3 normal = toward(face, lean(column, steps), lean(row, steps)).unit();
          vertex(mesh, size, face, scaled(corner, core).plus(normal.times(radius)), normal);
        }
      }
      mesh.sheet(lines, lines);
    }
    return mesh.build();
  }

  private static void vertex(MeshBuilder mesh, Vec3 size, Face face, Vec3 position, Vec3 normal) {
    mesh.vertex(
        position,
        normal,
        0.5 + position.dot(face.right()) / Math.abs(size.dot(face.right())),
        0.5 - position.dot(face.up()) / Math.abs(size.dot(face.up())));
  }

  /** Half the size of the box that is left inside the edges. */
  private static Vec3 core(Vec3 size, double edge) {
    double shortest = Math.min(size.x(), Math.min(size.y(), size.z()));
    if (!(shortest > 0 && edge >= 0 && 2 * edge <= shortest)) {
      throw new IllegalArgumentException("A box of " + size + " cannot have edges of " + edge);
    }
    return size.times(0.5).minus(Vec3.of(edge, edge, edge));
  }

  /** The slope of the normal on one line of a face's grid: 45 degrees at the first and last. */
  private static double lean(int line, int steps) {
    int fromFlat = line > steps ? line - steps - 1 : line - steps;
    return fromFlat == 0 ? 0 : Math.tan(Math.PI / 4 * fromFlat / steps);
  }

  private static Vec3 toward(Face face, double right, double up) {
    return face.out().plus(face.right().times(right)).plus(face.up().times(up));
  }

  private static Vec3 scaled(Vec3 vector, Vec3 by) {
    return Vec3.of(vector.x() * by.x(), vector.y() * by.y(), vector.z() * by.z());
  }
}
