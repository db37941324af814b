package dev.cartouche.kit.model;

import java.util.List;

/** Reads a file's typed arrays, whether packed, interleaved or sparse. */
final class AccessorReader {
  private static final int BYTE = 5120;
  private static final int UNSIGNED_BYTE = 5121;
  private static final int SHORT = 5122;
  private static final int UNSIGNED_SHORT = 5123;
  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;

  private final GlbFile file;
  private final List<JsonObject> accessors;

  AccessorReader(GlbFile file) {
    this.file = file;
    this.accessors = file.root.objects("accessors");
  }

  /** How many numbers each element has, in the accessor that a member names. */
  int widthOf(JsonObject owner, String key) {
    return switch (owner.pick(key, accessors).text("type", "")) {
      case "SCALAR" -> 1;
      case "VEC2" -> 2;
      case "VEC3" -> 3;
      case "VEC4" -> 4;
      case "MAT4" -> 16;
      default -> 0;
    };
  }

  float[] floats(JsonObject owner, String key, int width) {
    JsonObject accessor = owner.pick(key, accessors);
    if (widthOf(owner, key) != width) {
      throw accessor.damaged("is of the wrong type for " + key);
    }
    int count = accessor.count("count");
    if (count == 0) {
      throw accessor.damaged("is empty");
    }
    int type = accessor.count("componentType");
    boolean normalized = accessor.flag("normalized");
    file.reserve((long) count * width);
    float[] values =
        accessor.has("bufferView")
            ? read(accessor, count, width, type, normalized)
            : new float[count * width];
    if (accessor.has("sparse")) {
      JsonObject sparse = accessor.object("sparse");
      JsonObject indices = sparse.object("indices");
      int changes = sparse.index("count", count + 1);
      int[] places =
          below(count, read(indices, changes, 1, indices.count("componentType"), false), indices);
      float[] changed = read(sparse.object("values"), changes, width, type, normalized);
      for (int i = 0; i < changes; i++) {
        System.arraycopy(changed, i * width, values, places[i] * width, width);
      }
    }
    return values;
  }

  /** Takes numbers as places in a list of this size. */
  static int[] below(int size, float[] numbers, JsonObject owner) {
    int[] indices = new int[numbers.length];
    for (int i = 0; i < indices.length; i++) {
      indices[i] = (int) numbers[i];
      if (indices[i] < 0 || indices[i] >= size) {
        throw owner.damaged("has the index " + indices[i] + ", of " + size + " items");
      }
    }
    return indices;
  }

  private float[] read(JsonObject source, int count, int width, int type, boolean normalized) {
    int size =
        switch (type) {
          case BYTE, UNSIGNED_BYTE -> 1;
          case SHORT, UNSIGNED_SHORT -> 2;
          case UNSIGNED_INT, FLOAT -> 4;
          default -> throw source.damaged("has the unknown component type " + type);
        };
    GlbFile.View view = file.viewOf(source);
    int offset = source.count("byteOffset", 0);
    int stride = view.stride() == 0 ? size * width : view.stride();
    if (offset + (count - 1L) * stride + (long) size * width > view.length()) {
      throw source.damaged("runs past the end of its data");
    }
    float[] values = new float[count * width];
    for (int element = 0; element < count; element++) {
      int start = view.start() + offset + element * stride;
      for (int part = 0; part < width; part++) {
        float value = number(start + part * size, type, normalized);
        if (!(Math.abs(value) <= JsonObject.LARGEST_NUMBER)) {
          throw source.damaged("holds " + value + ", which is not a usable number");
        }
        values[element * width + part] = value;
      }
    }
    return values;
  }

  private float number(int at, int type, boolean normalized) {
    return switch (type) {
      case BYTE -> scaled(file.bytes.get(at), 127, normalized);
      case UNSIGNED_BYTE -> scaled(file.bytes.get(at) & 0xff, 255, normalized);
      case SHORT -> scaled(file.bytes.getShort(at), 32767, normalized);
      case UNSIGNED_SHORT -> scaled(file.bytes.getShort(at) & 0xffff, 65535, normalized);
      case UNSIGNED_INT -> (float) (file.bytes.getInt(at) & 0xffffffffL);
      default -> file.bytes.getFloat(at);
    };
  }

  private static float scaled(int value, int largest, boolean normalized) {
    return normalized ? Math.max(-1, (float) value / largest) : (float) value;
  }
}
