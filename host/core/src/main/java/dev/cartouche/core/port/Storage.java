package dev.cartouche.core.port;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where saves and settings are kept. What fails throws a {@link Refusal}, or warns the player. */
public interface Storage {
  /** What a document holds. One of a newer format counts as of a newer schema than any. */
  record Content(int schema, Data document) {
    public boolean isOfNewerFormat() {
      return schema == Integer.MAX_VALUE;
    }
  }

  /** One stored save. */
  interface Document {
    /** Null if there is none. */
    @Nullable Content read();

    void write(Content content);

    void delete();
  }

  Data settings();

  /** Stores only this value, so that the rest survive, known or not. */
  void keepSetting(String key, Object value);

  /** What games have left for the shelf to show, by id. */
  Data statuses();

  void keepStatus(String id, Data status);

  /** Keeps other hosts from a game's saves, until the result is run. */
  Runnable claim(String id);

  Document save(String name);

  List<String> saveNames();

  /** JSON, from maps, lists, documents and values. */
  byte[] toJson(Map<String, Object> fields);

  /** The reverse, or an {@link IllegalArgumentException} that names the fault. */
  Map<String, Object> fromJson(byte[] file);

  /** Gives the player a file to keep, and returns a sentence that says where it is. */
  String deliver(String stem, String ending, byte[] content);

  /**
   * Writes off the frame's path. The player is told if it is refused, and after a {@link
   * StorageFailure} it is tried again. A write that is still waiting under the same key is dropped.
   */
  void queue(Object key, Runnable write);

  /** Returns once everything queued has been written, or has failed once more. */
  void flush();

  /** Makes last attempts at what has failed, and gives up every claim. */
  default void close() {}
}
