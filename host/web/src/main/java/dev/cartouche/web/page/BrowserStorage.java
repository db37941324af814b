package dev.cartouche.web.page;

import dev.cartouche.core.port.Storage;
import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.port.Storage.Document;
import dev.cartouche.core.port.StorageFailure;
import dev.cartouche.core.save.SaveEnvelope;
import dev.cartouche.core.save.WriteAttempts;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.spi.Data;
import dev.cartouche.web.bridge.Bytes;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Saves and settings in the browser's storage, under the desktop's file names and in its format.
 * Tabs cannot be locked out of each other over plain http, so a tab that finds a save changed
 * behind its back stops writing it.
 */
final class BrowserStorage implements Storage {
  private static final String SETTINGS = "settings.json";
  private static final String STATUSES = "status.json";
  private static final String SAVES = "saves/";
  private static final String ENDING = ".json";

  private final Glue.Store store;
  private final BrowserJson json;
  private final WriteAttempts attempts;
  private final Consumer<String> tell;

  BrowserStorage(Glue.Store store, Consumer<String> tell) {
    this.store = store;
    this.tell = tell;
    json = new BrowserJson(store);
    attempts = new WriteAttempts(tell);
  }

  @Override
  public Data settings() {
    try {
      Content content = new Item(SETTINGS, "Your settings").read();
      return content == null || content.schema() > 1 ? Data.empty() : content.document();
    } catch (Refusal refusal) {
      tell.accept(refusal.getMessage());
      return Data.empty();
    }
  }

  @Override
  public void keepSetting(String key, Object value) {
    queue(
        key,
        () -> {
          Item item = new Item(SETTINGS, "Your settings");
          Content before = item.read();
          if (before != null && before.schema() > 1) {
            throw new Refusal(
                "Your settings are from a newer Cartouche, so this change is not remembered.");
          }
          item.write(
              new Content(1, (before == null ? Data.empty() : before.document()).with(key, value)));
        });
  }

  @Override
  public Data statuses() {
    String text = store.read(STATUSES);
    try {
      return text == null ? Data.empty() : SaveEnvelope.unwrap(json.read(text)).document();
    } catch (IllegalArgumentException damaged) {
      return Data.empty();
    }
  }

  /** A failure is not told, since the game leaves its line again when it is next played. */
  @Override
  public void keepStatus(String id, Data status) {
    store.write(
        STATUSES, json.write(SaveEnvelope.wrap(new Content(1, statuses().with(id, status)))));
  }

  @Override
  public Runnable claim(String id) {
    return () -> {};
  }

  @Override
  public Document save(String name) {
    return new Item(SAVES + name + ENDING, "Your game");
  }

  @Override
  public List<String> saveNames() {
    return Stream.of(store.names())
        .filter(name -> name.startsWith(SAVES) && name.endsWith(ENDING))
        .map(name -> name.substring(SAVES.length(), name.length() - ENDING.length()))
        .toList();
  }

  @Override
  public byte[] toJson(Map<String, Object> fields) {
    return json.write(fields).getBytes(StandardCharsets.UTF_8);
  }

  @Override
  public Map<String, Object> fromJson(byte[] file) {
    return json.read(store.decode(Bytes.toJs(file)));
  }

  @Override
  public String deliver(String stem, String ending, byte[] content) {
    store.download(stem + ending, Bytes.toJs(content));
    return "Look for " + stem + ending + " among your downloads.";
  }

  @Override
  public void queue(Object key, Runnable write) {
    attempts.run(key, write);
  }

  @Override
  public void flush() {
    attempts.retry();
  }

  private final class Item implements Document {
    private final String name;
    private final String subject;
    private boolean wasRead;
    private @Nullable String known;

    Item(String name, String subject) {
      this.name = name;
      this.subject = subject;
    }

    @Override
    public @Nullable Content read() {
      String text = store.read(name);
      wasRead = true;
      known = text;
      try {
        return text == null ? null : SaveEnvelope.unwrap(json.read(text));
      } catch (IllegalArgumentException damage) {
        setAside(String.valueOf(text), String.valueOf(damage.getMessage()));
        return null;
      }
    }

    @Override
    public void write(Content content) {
      requireUnchanged();
      String text = json.write(SaveEnvelope.wrap(content));
      put(name, text);
      known = text;
    }

    @Override
    public void delete() {
      requireUnchanged();
      if (store.read(name) != null) {
        store.remove(name);
      }
      known = null;
    }

    private void requireUnchanged() {
      String stored = store.read(name);
      if (wasRead && stored != null && !stored.equals(known)) {
        throw new Refusal(
            subject
                + " has moved on in another tab, so this tab does not save it. Start it again to catch up.");
      }
    }

    private void setAside(String text, String cause) {
      int number = 1;
      while (store.read(name + ".damaged-" + number) != null) {
        number++;
      }
      put(name + ".damaged-" + number, text);
      store.remove(name);
      tell.accept(
          name
              + " was damaged ("
              + cause
              + "), so a fresh one was started. The damaged one is kept in this browser.");
    }

    private void put(String key, String text) {
      String failure = store.write(key, text);
      if (!failure.isEmpty()) {
        throw new StorageFailure(subject + " could not be saved: " + failure + ".");
      }
    }
  }
}
