package dev.cartouche.kit.scene;

import dev.cartouche.spi.Color;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;

/** Collects vertices, triangles and whole meshes into one {@link Mesh}. */
public final class MeshBuilder {
  private float[] positions = new float[3 * 64];
  private float[] normals = new float[3 * 64];
  private float[] uvs = new float[2 * 64];
  private int[] colors = new int[64];
  private int[] corners = new int[3 * 128];
  private int vertexCount;
  private int cornerCount;
  private Color color = Color.WHITE;
  private boolean colored;

  /** An empty builder. */
  public MeshBuilder() {}

  /** Sets the colour of the vertices added from now on. It starts white. */
  public MeshBuilder color(Color color) {
    this.color = color;
    return this;
  }

  /** Adds a vertex and returns its number. Numbers count up from 0. */
  public int vertex(Vec3 position, Vec3 normal, double u, double v) {
    if (vertexCount == colors.length) {
      positions = Arrays.copyOf(positions, 6 * vertexCount);
      normals = Arrays.copyOf(normals, 6 * vertexCount);
      uvs = Arrays.copyOf(uvs, 4 * vertexCount);
      colors = Arrays.copyOf(colors, 2 * vertexCount);
    }
    put(positions, position);
    put(normals, normal);
    uvs[2 * vertexCount] = (float) u;
    uvs[2 * vertexCount + 1] = (float) v;
    colors[vertexCount] = color.argb();
    colored |= !color.equals(Color.WHITE);
    return vertexCount++;
  }

  /** The number that the next vertex will have. */
  public int vertexCount() {
    return vertexCount;
  }

  /** Joins three vertices, anticlockwise from outside. A triangle with no area is left out. */
  public MeshBuilder triangle(int a, int b, int c) {
    if (coincide(a, b) || coincide(b, c) || coincide(c, a)) {
      return this;
    }
    if (cornerCount == corners.length) {
      corners = Arrays.copyOf(corners, 2 * cornerCount);
    }
    corners[cornerCount++] = a;
    corners[cornerCount++] = b;
    corners[cornerCount++] = c;
    return this;
  }

  /** Joins four vertices, anticlockwise from outside. */
  public MeshBuilder quad(int a, int b, int c, int d) {
    return triangle(a, b, c).triangle(a, c, d);
  }

  /**
   * Joins the last {@code rows * columns} vertices into a sheet. Seen from outside, each row was
   * added from left to right, and the rows from the bottom up.
   */
  public MeshBuilder sheet(int rows, int columns) {
    int first = vertexCount - rows * columns;
    if (first < 0) {
      throw new IllegalArgumentException(
          "A sheet of "
              + rows
              + " by "
              + columns
              + " needs more than "
              + vertexCount
              + " vertices");
    }
    for (int row = 0; row + 1 < rows; row++) {
      for (int column = 0; column + 1 < columns; column++) {
        int corner = first + row * columns + column;
        quad(corner, corner + 1, corner + columns + 1, corner + columns);
      }
    }
    return this;
  }

  /** Adds a copy of a mesh. It takes the present colour, unless it has colours of its own. */
  public MeshBuilder add(Mesh mesh, Transform place) {
    Vec3 normalX = column(place, 1).cross(column(place, 2));
    Vec3 normalY = column(place, 2).cross(column(place, 0));
    Vec3 normalZ = column(place, 0).cross(column(place, 1));
    double determinant = column(place, 0).dot(normalX);
    boolean mirrored = determinant < 0;
    FloatBuffer points = mesh.positions();
    FloatBuffer directions = mesh.normals();
    FloatBuffer coordinates = mesh.uvs();
    IntBuffer tints = mesh.colors();
    Color present = color;
    int first = vertexCount;
    while (points.hasRemaining()) {
      Vec3 normal =
          normalX
              .times(directions.get())
              .plus(normalY.times(directions.get()))
              .plus(normalZ.times(directions.get()));
      boolean mapped = coordinates.hasRemaining();
      color = tints.hasRemaining() ? Color.argb(tints.get()) : present;
      vertex(
          place.apply(Vec3.of(points.get(), points.get(), points.get())),
          normal.times(determinant == 0 ? 1 : 1 / determinant).unit(),
          mapped ? coordinates.get() : 0,
          mapped ? coordinates.get() : 0);
    }
    color = present;
    for (IntBuffer triangles = mesh.triangles(); triangles.hasRemaining(); ) {
      int a = first + triangles.get();
      int b = first + triangles.get();
      int c = first + triangles.get();
      triangle(a, mirrored ? c : b, mirrored ? b : c);
    }
    return this;
  }

  /** The mesh so far. */
  public Mesh build() {
    Mesh mesh =
        Mesh.of(
                Arrays.copyOf(positions, 3 * vertexCount),
                Arrays.copyOf(normals, 3 * vertexCount),
                Arrays.copyOf(corners, cornerCount))
            .uvs(Arrays.copyOf(uvs, 2 * vertexCount));
    return colored ? mesh.colors(Arrays.copyOf(colors, vertexCount)) : mesh;
  }

  private static Vec3 column(Transform place, int column) {
    return Vec3.of(place.get(0, column), place.get(1, column), place.get(2, column));
  }

  private void put(float[] array, Vec3 value) {
    array[3 * vertexCount] = (float) value.x();
    array[3 * vertexCount + 1] = (float) value.y();
    array[3 * vertexCount + 2] = (float) value.z();
  }

  private boolean coincide(int a, int b) {
    if (a < 0 || b < 0 || a >= vertexCount || b >= vertexCount) {
      throw new IllegalArgumentException(
          "A triangle joins vertices " + a + " and " + b + ", but there are " + vertexCount);
    }
    return positions[3 * a] == positions[3 * b]
        && positions[3 * a + 1] == positions[3 * b + 1]
        && positions[3 * a + 2] == positions[3 * b + 2];
  }
}
