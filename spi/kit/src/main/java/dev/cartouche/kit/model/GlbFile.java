package dev.cartouche.kit.model;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The container: a header, a chunk of JSON, and a chunk of bytes that buffer views divide. */
final class GlbFile {
  private static final int LARGEST = 16 << 20;
  private static final long MOST_UNPACKED = 192L << 20;
  private static final int MAGIC = 0x46546c67;
  private static final int JSON = 0x4e4f534a;
  private static final int BINARY = 0x004e4942;
  private static final int HEADER = 12;
  private static final int CHUNK_HEADER = 8;

  /** A run of {@link #bytes}. The stride is 0 where elements are packed. */
  record View(int start, int length, int stride) {}

  final ByteBuffer bytes;
  final JsonObject root;

  private final List<JsonObject> buffers;
  private final List<JsonObject> views;
  private final int binaryStart;
  private final int binaryLength;
  private long unpacked;

  GlbFile(byte[] file) {
    bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    int end = checkHeader(file);
    int jsonLength = chunkLength(HEADER, end);
    if (bytes.getInt(HEADER + 4) != JSON) {
      throw new IllegalArgumentException("its first chunk is not JSON");
    }
    String json = new String(file, HEADER + CHUNK_HEADER, jsonLength, StandardCharsets.UTF_8);
    root = new JsonObject("", JsonParser.parse(json));
    buffers = root.objects("buffers");
    views = root.objects("bufferViews");
    int second = HEADER + CHUNK_HEADER + jsonLength;
    binaryStart = second + CHUNK_HEADER;
    binaryLength =
        binaryStart <= end && bytes.getInt(second + 4) == BINARY ? chunkLength(second, end) : 0;
  }

  /** The view that an object names as its {@code bufferView}. */
  View viewOf(JsonObject owner) {
    JsonObject view = owner.pick("bufferView", views);
    JsonObject buffer = view.pick("buffer", buffers);
    refuseUri(buffer);
    int offset = view.count("byteOffset", 0);
    int length = view.count("byteLength");
    if (view.count("buffer") != 0 || (long) offset + length > binaryLength) {
      throw view.damaged("lies outside the file's data");
    }
    return new View(binaryStart + offset, length, view.count("byteStride", 0));
  }

  static void refuseUri(JsonObject owner) {
    if (owner.has("uri")) {
      throw owner.unsupported("an external file or data URI", "export it all as one .glb");
    }
  }

  /** Counts numbers or pixels about to be made, since a small file can ask for any amount. */
  void reserve(long count) {
    unpacked += 4 * count;
    if (unpacked > MOST_UNPACKED) {
      throw new IllegalArgumentException("it unpacks to more than the limit of 192 MiB");
    }
  }

  /** Returns where the file ends. */
  private int checkHeader(byte[] file) {
    if (file.length > LARGEST) {
      throw new IllegalArgumentException("it is larger than the limit of 16 MiB");
    } else if (file.length > 0 && file[0] == '{') {
      throw new IllegalArgumentException(
          "it is JSON, as a .gltf file is, which the kit does not support; export it as glTF Binary (.glb)");
    } else if (file.length < HEADER || bytes.getInt(0) != MAGIC) {
      throw new IllegalArgumentException("it is not a .glb file");
    } else if (bytes.getInt(4) != 2) {
      throw new IllegalArgumentException(
          "it is glTF " + bytes.getInt(4) + ", which the kit does not support; export it as 2.0");
    }
    int end = bytes.getInt(8);
    if (end < 0 || end > file.length) {
      throw cutShort();
    }
    return end;
  }

  private int chunkLength(int start, int end) {
    int room = end - start - CHUNK_HEADER;
    if (room < 0 || bytes.getInt(start) < 0 || bytes.getInt(start) > room) {
      throw cutShort();
    }
    return bytes.getInt(start);
  }

  private static IllegalArgumentException cutShort() {
    return new IllegalArgumentException("it is cut short");
  }
}
