package dev.cartouche.spi;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Immutable triangles. Keep a mesh and reuse it; for a shape that changes, such as a rope, build a
 * new one when it does. Two are equal only if they are one.
 */
public final class Mesh {
  private static final int MOST_VERTICES = 500_000;
  private static final int MOST_TRIANGLES = 1_000_000;

  private final float[] positions;
  private final float[] normals;
  private final int[] triangles;
  private final float[] uvs;
  private final int[] colors;

  private Mesh(float[] positions, float[] normals, int[] triangles, float[] uvs, int[] colors) {
    this.positions = positions;
    this.normals = normals;
    this.triangles = triangles;
    this.uvs = uvs;
    this.colors = colors;
  }

  /**
   * A mesh of up to 500,000 vertices and a million triangles.
   *
   * @param positions x, y and z for each vertex
   * @param normals the outward direction at each vertex, likewise
   * @param triangles three vertex numbers for each, anticlockwise seen from outside
   */
  public static Mesh of(float[] positions, float[] normals, int[] triangles) {
    Check.that(
        positions.length % 3 == 0,
        "The number of coordinates",
        "must be a multiple of 3",
        positions.length);
    Check.that(
        normals.length == positions.length,
        "The length of the normals",
        "must match the positions' " + positions.length,
        normals.length);
    Check.that(
        triangles.length % 3 == 0,
        "The number of triangle corners",
        "must be a multiple of 3",
        triangles.length);
    int vertices = positions.length / 3;
    Check.that(
        vertices <= MOST_VERTICES,
        "The number of vertices",
        "must be at most " + MOST_VERTICES,
        vertices);
    int count = triangles.length / 3;
    Check.that(
        count <= MOST_TRIANGLES,
        "The number of triangles",
        "must be at most " + MOST_TRIANGLES,
        count);
    int[] corners = triangles.clone();
    for (int corner : corners) {
      if (corner < 0 || corner >= vertices) {
        throw new IllegalArgumentException(
            "A triangle names vertex " + corner + ", but the mesh has " + vertices + " vertices");
      }
    }
    return new Mesh(
        Check.finiteCopy(positions, "positions"),
        Check.finiteCopy(normals, "normals"),
        corners,
        new float[0],
        new int[0]);
  }

  /**
   * With u and v for each vertex. 0, 0 is a texture's top left and 1, 1 its bottom right; it
   * repeats.
   */
  public Mesh uvs(float[] uvs) {
    Check.that(
        uvs.length == 2 * vertexCount(),
        "The length of the uvs",
        "must be " + 2 * vertexCount(),
        uvs.length);
    return new Mesh(positions, normals, triangles, Check.finiteCopy(uvs, "uvs"), colors);
  }

  /** A read-only view, empty if the mesh has none. */
  public FloatBuffer uvs() {
    return FloatBuffer.wrap(uvs).asReadOnlyBuffer();
  }

  /** Whether every vertex has a u and a v, as a material with a texture or a map needs. */
  public boolean hasUvs() {
    return uvs.length == 2 * vertexCount();
  }

  /**
   * With {@code 0xAARRGGBB} for each vertex, which multiplies the material's colour and opacity.
   */
  public Mesh colors(int[] argb) {
    Check.that(
        argb.length == vertexCount(),
        "The number of colours",
        "must be " + vertexCount(),
        argb.length);
    return new Mesh(positions, normals, triangles, uvs, argb.clone());
  }

  /** A read-only view, empty if the mesh has none. */
  public IntBuffer colors() {
    return IntBuffer.wrap(colors).asReadOnlyBuffer();
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  /** A read-only view. */
  public FloatBuffer positions() {
    return FloatBuffer.wrap(positions).asReadOnlyBuffer();
  }

  /** A read-only view. */
  public FloatBuffer normals() {
    return FloatBuffer.wrap(normals).asReadOnlyBuffer();
  }

  /** A read-only view. */
  public IntBuffer triangles() {
    return IntBuffer.wrap(triangles).asReadOnlyBuffer();
  }
}
