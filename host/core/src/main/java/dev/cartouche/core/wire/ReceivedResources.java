package dev.cartouche.core.wire;

import dev.cartouche.core.font.FontFile;
import dev.cartouche.spi.Font;
import dev.cartouche.spi.Mesh;
import java.util.HashMap;
import java.util.Map;

/** The host's copies of one guest's meshes, images, sounds and fonts, up to a limit. */
final class ReceivedResources {
  private static final long MOST_BYTES = 256L << 20;

  /** What the objects round a resource cost, so that tiny ones count too. */
  private static final int OVERHEAD_BYTES = 1024;

  private static final int FONT_OVERHEAD_BYTES = 128 << 10;

  private record Held(Object resource, int bytes) {}

  private final PacketReader in;
  private final Map<Integer, Held> held = new HashMap<>();
  private long heldBytes;

  ReceivedResources(PacketReader in) {
    this.in = in;
  }

  void receiveMesh() {
    int id = in.integer();
    Mesh mesh = Mesh.of(in.floats(), in.floats(), in.integers());
    float[] uvs = in.floats();
    int[] colors = in.integers();
    mesh = uvs.length > 0 ? mesh.uvs(uvs) : mesh;
    keep(id, colors.length > 0 ? mesh.colors(colors) : mesh);
  }

  void receiveImage() {
    keep(in.integer(), in.image());
  }

  void receiveSound() {
    keep(in.integer(), in.sound());
  }

  /** It is checked here, so that a bad one ends its game and never reaches the renderer. */
  void receiveFont() {
    int id = in.integer();
    Font font = Font.of(in.bytes());
    FontFile.of(font);
    keep(id, font);
  }

  void free() {
    in.each(in::integer).forEach(this::forget);
  }

  /** Reads a number, and returns the resource that it stands for. */
  <T> T named(Class<T> kind) {
    int id = in.integer();
    Held found = held.get(id);
    if (found == null) {
      throw new IllegalArgumentException(
          "A message names resource " + id + ", which was never sent");
    }
    return kind.cast(found.resource());
  }

  private void keep(int id, Object resource) {
    forget(id);
    int bytes = in.size() + (resource instanceof Font ? FONT_OVERHEAD_BYTES : OVERHEAD_BYTES);
    heldBytes += bytes;
    if (heldBytes > MOST_BYTES) {
      throw new IllegalStateException(
          "Its meshes, images and sounds are past the limit of "
              + (MOST_BYTES >> 20)
              + " MiB at once");
    }
    held.put(id, new Held(resource, bytes));
  }

  private void forget(int id) {
    Held old = held.remove(id);
    if (old != null) {
      heldBytes -= old.bytes();
    }
  }
}
