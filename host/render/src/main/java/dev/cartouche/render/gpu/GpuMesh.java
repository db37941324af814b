package dev.cartouche.render.gpu;

import dev.cartouche.render.gl.Gl;
import dev.cartouche.spi.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** A mesh's vertices, an array after another, its indices, and its bounding box. */
public final class GpuMesh {
  private static final int MOST_PARTS = 8;
  private static final int FEWEST_CORNERS_IN_PART = 48;

  /** A mesh whose radius is under this many times its least reach is best taken as one part. */
  private static final double COMPACT = 1.3;

  public final Bounds bounds;

  /** Boxes round runs of its triangles, which follow a long, thin shape more closely. */
  public final List<Bounds> parts;

  /** Of a ball that holds it, about the middle of its bounds. */
  public final double radius;

  public final int corners;
  public final boolean colored;
  public final boolean translucent;

  private final Gpu gpu;
  private final int vertices;
  private final int indices;
  private final boolean mapped;
  private final int normalsAt;
  private final int uvsAt;
  private final int colorsAt;

  GpuMesh(Gpu gpu, Mesh mesh) {
    this.gpu = gpu;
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
    ByteBuffer data = gpu.staging(colorsAt + 4 * colors.remaining());
    data.asFloatBuffer().put(places).put(mesh.normals()).put(uvs);
    data.asIntBuffer().position(colorsAt / 4).put(colors);
    vertices = upload(Gl.Resource.VERTICES, data);
    data = gpu.staging(4 * corners);
    data.asIntBuffer().put(triangles);
    indices = upload(Gl.Resource.INDICES, data);
  }

  /** Draws it with the instance attributes that are already set. */
  public void draw(int instances) {
    Gl gl = gpu.gl;
    gl.bind(Gl.Resource.VERTICES, vertices);
    gl.bind(Gl.Resource.INDICES, indices);
    gl.attribute(0, Gl.Attribute.VEC3, 0, 0);
    gl.attribute(1, Gl.Attribute.VEC3, 0, normalsAt);
    gl.attribute(2, Gl.Attribute.VEC2, 0, uvsAt);
    gl.attribute(3, Gl.Attribute.COLOR, 0, colorsAt);
    gl.enableAttribute(2, mapped ? Gl.Rate.VERTEX : Gl.Rate.OFF);
    gl.enableAttribute(3, colored ? Gl.Rate.VERTEX : Gl.Rate.OFF);
    gl.drawInstances(corners, instances);
    gpu.countDraw((long) corners / 3 * instances);
  }

  public void delete() {
    gpu.delete(Gl.Resource.VERTICES, vertices);
    gpu.delete(Gl.Resource.INDICES, indices);
  }

  private int upload(Gl.Resource kind, ByteBuffer data) {
    int buffer = gpu.create(kind);
    gpu.gl.bind(kind, buffer);
    gpu.gl.upload(kind, data, false);
    return buffer;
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
