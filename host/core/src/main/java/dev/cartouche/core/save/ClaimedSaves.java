package dev.cartouche.core.save;

import dev.cartouche.core.port.Storage;
import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.port.Storage.Document;
import dev.cartouche.core.port.StorageFailure;
import dev.cartouche.core.text.Refusal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One cartridge's stored documents, kept from other hosts while it is played and until all is
 * written. What waits to be written is what is read, so a game that starts again on a full disk
 * finds its last move.
 */
public final class ClaimedSaves {
  private final Storage storage;
  private final String id;

  // The storage's queue shares these, and never holds the lock while it writes.
  private final Map<String, Document> documents = new HashMap<>();
  private final Map<String, Content> unwritten = new LinkedHashMap<>();
  private @Nullable Runnable release;
  private boolean playing;

  public ClaimedSaves(Storage storage, String id) {
    this.storage = storage;
    this.id = id;
  }

  String id() {
    return id;
  }

  synchronized void begin() {
    if (release == null) {
      release = storage.claim(id);
    }
    playing = true;
  }

  void end() {
    storage.flush();
    synchronized (this) {
      playing = false;
      releaseIfIdle();
    }
  }

  synchronized List<String> names() {
    return Stream.concat(storage.saveNames().stream(), unwritten.keySet().stream())
        .distinct()
        .toList();
  }

  synchronized @Nullable Content read(String name) {
    return unwritten.containsKey(name) ? unwritten.get(name) : document(name).read();
  }

  /** Documents are written in the order given, and one to be tried again holds up the rest. */
  void write(String name, Content content) {
    synchronized (this) {
      unwritten.remove(name);
      unwritten.put(name, content);
    }
    storage.queue(this, this::store);
  }

  /** Reports a document that never arrived, as a write that was refused is reported. */
  void refuse(Refusal refusal) {
    storage.queue(
        this,
        () -> {
          store();
          throw refusal;
        });
  }

  private void store() {
    Refusal refused = null;
    for (Map.Entry<String, Content> next : waiting().entrySet()) {
      try {
        if (SaveNames.isPart(next.getKey()) && next.getValue().document().values().isEmpty()) {
          document(next.getKey()).delete();
        } else {
          document(next.getKey()).write(next.getValue());
        }
      } catch (StorageFailure mayPass) {
        throw mayPass;
      } catch (Refusal lasting) {
        refused = lasting;
      }
      settle(next.getKey(), next.getValue());
    }
    if (refused != null) {
      throw refused;
    }
  }

  private synchronized Map<String, Content> waiting() {
    return new LinkedHashMap<>(unwritten);
  }

  private synchronized Document document(String name) {
    return documents.computeIfAbsent(name, storage::save);
  }

  private synchronized void settle(String name, Content content) {
    unwritten.remove(name, content);
    releaseIfIdle();
  }

  private void releaseIfIdle() {
    if (release != null && !playing && unwritten.isEmpty()) {
      release.run();
      release = null;
      documents.clear();
    }
  }
}
