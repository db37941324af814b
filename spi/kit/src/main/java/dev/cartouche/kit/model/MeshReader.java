package dev.cartouche.kit.model;

import dev.cartouche.kit.model.MaterialReader.Surface;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Reads one primitive of a glTF mesh: triangles that share a material. */
final class MeshReader {
  private static final int TRIANGLES = 4;
  private static final int STRIP = 5;
  private static final int FAN = 6;

  /** Exporters leave coordinates this far outside a texture by rounding. */
  private static final double UV_SLACK = 0.01;

  private final GlbFile file;
  private final AccessorReader accessors;
  private final JsonObject json;
  private final JsonObject attributes;
  private final float[] positions;
  private final int[] corners;

  /** With no normals the faces are flat, so each corner needs a vertex of its own. */
  private final boolean flat;

  MeshReader(GlbFile file, AccessorReader accessors, JsonObject json) {
    this.file = file;
    this.accessors = accessors;
    this.json = json;
    if (json.has("targets")) {
      throw json.unsupported("morph targets (shape keys)", "export it without them");
    }
    attributes = json.object("attributes");
    flat = !attributes.has("NORMAL");
    positions = accessors.floats(attributes, "POSITION", 3);
    int vertices = positions.length / 3;
    corners =
        triangles(
            json.has("indices")
                ? AccessorReader.below(vertices, accessors.floats(json, "indices", 1), json)
                : upTo(vertices));
  }

  Mesh mesh(Surface surface, TextureReader textures) {
    float[] points = spread(positions, 3);
    float[] normals = flat ? faceNormals(points) : attribute("NORMAL", 3);
    Mesh mesh;
    try {
      mesh = Mesh.of(points, normals, flat ? upTo(corners.length) : corners);
    } catch (IllegalArgumentException e) {
      throw json.damaged("is too large. " + e.getMessage());
    }
    String uvSet = "TEXCOORD_" + surface.mapping().set();
    if (attributes.has(uvSet) || !surface.maps().isEmpty()) {
      float[] uvs = attribute(uvSet, 2);
      surface.mapping().applyTo(uvs);
      surface.maps().forEach(map -> requireRepeating(uvs, map, textures));
      mesh = mesh.uvs(uvs);
    }
    return attributes.has("COLOR_0") ? mesh.colors(colors(surface.blended())) : mesh;
  }

  /** Null if no joint moves it. */
  @Nullable Influences influences() {
    int sets = 0;
    while (attributes.has("JOINTS_" + sets)) {
      sets++;
    }
    if (sets == 0) {
      return null;
    }
    float[][] joints = new float[sets][];
    float[][] weights = new float[sets][];
    for (int set = 0; set < sets; set++) {
      joints[set] = attribute("JOINTS_" + set, 4);
      weights[set] = attribute("WEIGHTS_" + set, 4);
    }
    return new Influences(joints, weights, json);
  }

  private int[] triangles(int[] indices) {
    int mode = json.count("mode", TRIANGLES);
    if (mode < TRIANGLES) {
      throw json.unsupported(mode == 0 ? "points" : "lines", "export only its faces");
    } else if (mode > FAN) {
      throw json.damaged("has the unknown mode " + mode);
    } else if (indices.length < 3 || (mode == TRIANGLES && indices.length % 3 != 0)) {
      throw json.damaged("has " + indices.length + " corners, which do not make triangles");
    } else if (mode == TRIANGLES) {
      return indices;
    }
    file.reserve(3L * indices.length);
    int[] separate = new int[3 * (indices.length - 2)];
    for (int i = 0; i < indices.length - 2; i++) {
      int swap = mode == STRIP ? i % 2 : 0;
      separate[3 * i] = indices[mode == STRIP ? i : 0];
      separate[3 * i + 1] = indices[i + 1 + swap];
      separate[3 * i + 2] = indices[i + 2 - swap];
    }
    return separate;
  }

  private float[] attribute(String name, int width) {
    float[] values = accessors.floats(attributes, name, width);
    if (values.length / width != positions.length / 3) {
      throw json.damaged("does not have one " + name + " for each vertex");
    }
    return spread(values, width);
  }

  private float[] spread(float[] values, int width) {
    if (!flat) {
      return values;
    }
    // Twice, for the normals and triangles that are made to match.
    file.reserve(2L * corners.length * width);
    float[] spread = new float[corners.length * width];
    for (int i = 0; i < corners.length; i++) {
      System.arraycopy(values, corners[i] * width, spread, i * width, width);
    }
    return spread;
  }

  private int[] colors(boolean blended) {
    int width = accessors.widthOf(attributes, "COLOR_0") == 4 ? 4 : 3;
    float[] levels = attribute("COLOR_0", width);
    int[] colors = new int[levels.length / width];
    for (int i = 0, at = 0; i < colors.length; i++, at += width) {
      colors[i] =
          MaterialReader.color(levels[at], levels[at + 1], levels[at + 2])
              .alpha(blended && width == 4 ? MaterialReader.clamp(levels[at + 3]) : 1)
              .argb();
    }
    return colors;
  }

  /** The host's textures always repeat, which is the same unless the mesh goes past the edge. */
  private static void requireRepeating(float[] uvs, JsonObject map, TextureReader textures) {
    for (int axis = 0; axis < 2; axis++) {
      if (!textures.repeats(map, axis)) {
        for (int i = axis; i < uvs.length; i += 2) {
          if (uvs[i] < -UV_SLACK || uvs[i] > 1 + UV_SLACK) {
            throw map.unsupported(
                "clamping or mirroring past a texture's edge", "set its extension to Repeat");
          }
        }
      }
    }
  }

  private static float[] faceNormals(float[] points) {
    float[] normals = new float[points.length];
    for (int face = 0; face < points.length; face += 9) {
      Vec3 first = point(points, face);
      Vec3 normal =
          point(points, face + 3).minus(first).cross(point(points, face + 6).minus(first)).unit();
      for (int at = face; at < face + 9; at += 3) {
        normals[at] = (float) normal.x();
        normals[at + 1] = (float) normal.y();
        normals[at + 2] = (float) normal.z();
      }
    }
    return normals;
  }

  private static Vec3 point(float[] points, int at) {
    return Vec3.of(points[at], points[at + 1], points[at + 2]);
  }

  private static int[] upTo(int count) {
    int[] numbers = new int[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = i;
    }
    return numbers;
  }
}
