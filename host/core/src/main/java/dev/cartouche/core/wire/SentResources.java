package dev.cartouche.core.wire;

import dev.cartouche.spi.Font;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Sound;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * The guest's record of the meshes, images, sounds and fonts that the host holds, each under a
 * number.
 */
final class SentResources {
  /** Garbage can go uncollected for long, so past these the idle resources are freed anyway. */
  private static final long ROOMY_BYTES = 96L << 20;

  private static final int ROOMY_COUNT = 20_000;

  private final OutputStream stream;
  private final PacketWriter out = new PacketWriter();
  private final Map<Object, Sent> byResource = new WeakHashMap<>();
  private final Set<Sent> held = new HashSet<>();
  private final ReferenceQueue<Object> dropped = new ReferenceQueue<>();
  private long heldBytes;
  private int nextId;
  private long step;

  SentResources(OutputStream stream) {
    this.stream = stream;
  }

  /** The number of a resource, which is sent first if the host lacks it. */
  int idOf(Object resource) {
    Sent sent = byResource.get(resource);
    if (sent == null) {
      int id = nextId++;
      long bytes = encode(id, resource);
      send();
      sent = new Sent(resource, dropped, id, bytes);
      byResource.put(resource, sent);
      held.add(sent);
      heldBytes += bytes;
    }
    sent.lastUsed = step;
    return sent.id;
  }

  /** Ends a step, and tells the host what it can forget. */
  void sweep() {
    List<Sent> unwanted = new ArrayList<>();
    for (Reference<?> gone = dropped.poll(); gone != null; gone = dropped.poll()) {
      unwanted.add((Sent) gone);
    }
    if (heldBytes > ROOMY_BYTES || held.size() > ROOMY_COUNT) {
      held.stream().filter(sent -> sent.lastUsed != step).forEach(unwanted::add);
    }
    step++;
    List<Integer> ids = new ArrayList<>();
    for (Sent sent : unwanted) {
      if (held.remove(sent)) {
        byResource.remove(sent.get());
        heldBytes -= sent.bytes;
        ids.add(sent.id);
      }
    }
    if (!ids.isEmpty()) {
      out.begin(ReplyKind.FREE);
      out.each(ids, out::integer);
      send();
    }
  }

  /** Returns about how many bytes the resource takes. */
  private long encode(int id, Object resource) {
    if (resource instanceof Mesh mesh) {
      out.begin(ReplyKind.MESH);
      out.integer(id);
      out.floats(mesh.positions());
      out.floats(mesh.normals());
      out.integers(mesh.triangles());
      out.floats(mesh.uvs());
      out.integers(mesh.colors());
    } else if (resource instanceof Image image) {
      out.begin(ReplyKind.IMAGE);
      out.integer(id);
      out.image(image);
    } else if (resource instanceof Font font) {
      byte[] file = new byte[font.bytes().remaining()];
      font.bytes().get(file);
      out.begin(ReplyKind.FONT);
      out.integer(id);
      out.bytes(file);
    } else {
      out.begin(ReplyKind.SOUND);
      out.integer(id);
      out.sound((Sound) resource);
    }
    return out.size();
  }

  private void send() {
    try {
      out.sendTo(stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Sent extends WeakReference<Object> {
    final int id;
    final long bytes;
    long lastUsed;

    Sent(Object resource, ReferenceQueue<Object> queue, int id, long bytes) {
      super(resource, queue);
      this.id = id;
      this.bytes = bytes;
    }
  }
}
