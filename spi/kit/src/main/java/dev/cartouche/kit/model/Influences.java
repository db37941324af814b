package dev.cartouche.kit.model;

import dev.cartouche.spi.Mesh;
import java.util.Arrays;

/** Which joints move each vertex of a mesh, and by how much. */
final class Influences {
  /** Vertex {@code v} has the joints and weights from {@code starts[v]} to the next start. */
  private final int[] starts;

  private final int[] joints;
  private final float[] weights;
  private int highestJoint;

  /** Each set has four joints, or four weights, for each vertex. */
  Influences(float[][] jointSets, float[][] weightSets, JsonObject owner) {
    int vertices = jointSets[0].length / 4;
    starts = new int[vertices + 1];
    joints = new int[4 * vertices * jointSets.length];
    weights = new float[joints.length];
    int count = 0;
    for (int vertex = 0; vertex < vertices; vertex++) {
      float sum = 0;
      for (int set = 0; set < jointSets.length; set++) {
        for (int at = 4 * vertex; at < 4 * vertex + 4; at++) {
          if (weightSets[set][at] < 0 || jointSets[set][at] < 0) {
            throw owner.damaged("has a negative joint or weight");
          } else if (weightSets[set][at] > 0) {
            joints[count] = (int) jointSets[set][at];
            highestJoint = Math.max(highestJoint, joints[count]);
            weights[count] = weightSets[set][at];
            sum += weights[count++];
          }
        }
      }
      if (sum == 0) {
        // An unpainted vertex follows the first joint, rather than falling to the origin.
        sum = 1;
        weights[count++] = 1;
      }
      for (int i = starts[vertex]; i < count; i++) {
        weights[i] /= sum;
      }
      starts[vertex + 1] = count;
    }
  }

  int highestJoint() {
    return highestJoint;
  }

  /** Moves each vertex by a blend of its joints' matrices, which are three rows of four each. */
  Mesh bend(Mesh mesh, float[] matrices) {
    float[] points = new float[3 * mesh.vertexCount()];
    float[] normals = new float[points.length];
    int[] triangles = new int[mesh.triangles().remaining()];
    mesh.positions().get(points);
    mesh.normals().get(normals);
    mesh.triangles().get(triangles);
    float[] blend = new float[12];
    for (int vertex = 0; vertex < starts.length - 1; vertex++) {
      Arrays.fill(blend, 0);
      for (int i = starts[vertex]; i < starts[vertex + 1]; i++) {
        for (int cell = 0; cell < 12; cell++) {
          blend[cell] += weights[i] * matrices[12 * joints[i] + cell];
        }
      }
      move(points, 3 * vertex, blend);
      turn(normals, 3 * vertex, blend);
    }
    return withSurfaceOf(mesh, Mesh.of(points, normals, triangles));
  }

  private static void move(float[] points, int at, float[] m) {
    float x = points[at];
    float y = points[at + 1];
    float z = points[at + 2];
    points[at] = m[0] * x + m[1] * y + m[2] * z + m[3];
    points[at + 1] = m[4] * x + m[5] * y + m[6] * z + m[7];
    points[at + 2] = m[8] * x + m[9] * y + m[10] * z + m[11];
  }

  /** By cofactors, which keep a normal square to a surface that is stretched. */
  private static void turn(float[] normals, int at, float[] m) {
    double x = tripleProduct(normals, at, m, 4, 8);
    double y = tripleProduct(normals, at, m, 8, 0);
    double z = tripleProduct(normals, at, m, 0, 4);
    double scale = 1 / Math.sqrt(x * x + y * y + z * z + 1e-60);
    normals[at] = (float) (x * scale);
    normals[at + 1] = (float) (y * scale);
    normals[at + 2] = (float) (z * scale);
  }

  /** A vector, dotted with the cross product of the rows that start at {@code a} and {@code b}. */
  static double tripleProduct(float[] vector, int at, float[] m, int a, int b) {
    return vector[at] * ((double) m[a + 1] * m[b + 2] - (double) m[a + 2] * m[b + 1])
        + vector[at + 1] * ((double) m[a + 2] * m[b] - (double) m[a] * m[b + 2])
        + vector[at + 2] * ((double) m[a] * m[b + 1] - (double) m[a + 1] * m[b]);
  }

  private static Mesh withSurfaceOf(Mesh source, Mesh bare) {
    Mesh mesh = bare;
    if (source.hasUvs()) {
      float[] uvs = new float[2 * source.vertexCount()];
      source.uvs().get(uvs);
      mesh = mesh.uvs(uvs);
    }
    if (source.colors().hasRemaining()) {
      int[] colors = new int[source.vertexCount()];
      source.colors().get(colors);
      mesh = mesh.colors(colors);
    }
    return mesh;
  }
}
