package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.spi.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.lwjgl.system.MemoryUtil;

/** A mesh in one buffer, an array after another, with its bounding box. */
final class GpuMesh implements AutoCloseable {
  private static final int MOST_PARTS = 8;
  private static final int FEWEST_CORNERS_IN_PART = 48;

  /** A mesh whose radius is under this many times its least reach is best taken as one part. */
  private static final double COMPACT = 1.3;

  final Bounds bounds;

  /** Boxes round runs of its triangles, which follow a long, thin shape more closely. */
  final List<Bounds> parts;

  /** Of a ball that holds it, about the middle of its bounds. */
  final double radius;

  final int corners;
  final boolean colored;
  final boolean translucent;

  private final int buffer = glGenBuffers();
  private final boolean mapped;
  private final int normalsAt;
  private final int uvsAt;
  private final int colorsAt;
  private final int cornersAt;

  GpuMesh(Mesh mesh) {
    FloatBuffer positions = mesh.positions();
    FloatBuffer uvs = mesh.uvs();
    IntBuffer colors = mesh.colors();
    IntBuffer triangles = mesh.triangles();
    corners = triangles.remaining();
    mapped = uvs.hasRemaining();
    colored = colors.hasRemaining();
    translucent = anyTranslucent(colors);
    float[] places = new float[positions.limit()];
    positions.get(0, places);
    List<Bounds> runs = measure(places, triangles);
    bounds = Bounds.around(runs);
    radius = farthest(places, bounds);
    boolean compact =
        radius < COMPACT * Math.min(bounds.reachX(), Math.min(bounds.reachY(), bounds.reachZ()));
    parts = compact ? List.of(bounds) : runs;
    normalsAt = 4 * positions.remaining();
    uvsAt = 2 * normalsAt;
    colorsAt = uvsAt + 4 * uvs.remaining();
    cornersAt = colorsAt + 4 * colors.remaining();
    ByteBuffer data = MemoryUtil.memAlloc(cornersAt + 4 * corners);
    data.asFloatBuffer().put(positions).put(mesh.normals()).put(uvs);
    data.asIntBuffer().position(colorsAt / 4).put(colors).put(triangles);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, data, GL_STATIC_DRAW);
    MemoryUtil.memFree(data);
  }

  /** Draws it with the instance attributes that are already set. */
  void draw(int instances) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer);
    glVertexAttribPointer(0, 3, GL_FLOAT, false, 0, 0);
    glVertexAttribPointer(1, 3, GL_FLOAT, false, 0, normalsAt);
    if (mapped) {
      glEnableVertexAttribArray(2);
      glVertexAttribPointer(2, 2, GL_FLOAT, false, 0, uvsAt);
    } else {
      glDisableVertexAttribArray(2);
      glVertexAttrib2f(2, 0.5f, 0.5f);
    }
    if (colored) {
      glEnableVertexAttribArray(3);
      glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, true, 0, colorsAt);
    } else {
      glDisableVertexAttribArray(3);
    }
    glDrawElementsInstanced(GL_TRIANGLES, corners, GL_UNSIGNED_INT, cornersAt, instances);
  }

  @Override
  public void close() {
    glDeleteBuffers(buffer);
  }

  private static List<Bounds> measure(float[] places, IntBuffer triangles) {
    int[] corners = new int[triangles.limit()];
    triangles.get(0, corners);
    int run = Math.max(FEWEST_CORNERS_IN_PART, 3 * (corners.length / 3 / MOST_PARTS + 1));
    List<Bounds> parts = new ArrayList<>();
    for (int start = 0; start < corners.length; start += run) {
      Vector3d least = new Vector3d();
      Vector3d most = new Vector3d();
      int end = Math.min(start + run, corners.length);
      for (int axis = 0; axis < 3; axis++) {
        float low = Float.MAX_VALUE;
        float high = -Float.MAX_VALUE;
        for (int i = start; i < end; i++) {
          float place = places[3 * corners[i] + axis];
          low = place < low ? place : low;
          high = place > high ? place : high;
        }
        least.setComponent(axis, low);
        most.setComponent(axis, high);
      }
      parts.add(Bounds.between(least, most));
    }
    return parts;
  }

  private static double farthest(float[] places, Bounds from) {
    double most = 0;
    for (int at = 0; at < places.length; at += 3) {
      double x = places[at] - from.x();
      double y = places[at + 1] - from.y();
      double z = places[at + 2] - from.z();
      double squared = x * x + y * y + z * z;
      most = squared > most ? squared : most;
    }
    return Math.sqrt(most);
  }

  private static boolean anyTranslucent(IntBuffer colors) {
    for (int i = 0; i < colors.limit(); i++) {
      if (colors.get(i) >>> 24 != 255) {
        return true;
      }
    }
    return false;
  }
}
