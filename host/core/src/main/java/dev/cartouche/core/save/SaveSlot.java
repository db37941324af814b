package dev.cartouche.core.save;

import dev.cartouche.core.port.Storage;
import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.port.Storage.Document;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.spi.Data;
import java.lang.System.Logger.Level;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One cartridge's save, held for as long as it is played.
 *
 * <p>The save named {@code <id>} belongs to the newest schema that has ever run. When a newer one
 * takes it over, the old content is kept as {@code <id>.schema-N}, and an older cartridge reads and
 * writes there instead.
 */
public final class SaveSlot implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.core.save");

  private final Storage storage;
  private final String id;
  private final Consumer<String> tell;
  private final Runnable release;
  private int schema;

  // Once the save is read, these belong to the storage's queue.
  private @Nullable Document target;
  private @Nullable Content toKeepApart;
  private boolean failing;

  /**
   * Takes the slot.
   *
   * @param tell gets sentences for the player, on any thread
   * @throws Refusal if another host has it
   */
  public SaveSlot(Storage storage, String id, Consumer<String> tell) {
    this.storage = storage;
    this.id = id;
    this.tell = tell;
    release = storage.claim(id);
  }

  /** Reads the save that a cartridge of this schema should see. Call it once, before any write. */
  public Content open(int cartridgeSchema) {
    schema = cartridgeSchema;
    Content found = null;
    try {
      Document main = storage.save(id);
      Content content = main.read();
      if (content != null && content.schema() > schema) {
        found = openApart();
      } else {
        target = main;
        found = content;
        toKeepApart = content != null && content.schema() < schema ? content : null;
      }
    } catch (Refusal unreadable) {
      LOG.log(Level.WARNING, "Could not read the save of " + id, unreadable);
      tell.accept(unreadable.getMessage());
    }
    return found == null ? new Content(schema, Data.empty()) : found;
  }

  public void write(Data document) {
    storage.queue(this, () -> store(document));
  }

  @Override
  public void close() {
    storage.flush();
    release.run();
  }

  private @Nullable Content openApart() {
    Document own = apart(schema);
    for (int kept : keptSchemas()) {
      Content content = (kept == schema ? own : apart(kept)).read();
      if (content != null && content.schema() > schema) {
        tell.accept(
            "Your save is from a newer Cartouche. It is left alone, and this game will not be saved.");
        return null;
      }
      if (content != null) {
        target = own;
        return content;
      }
    }
    target = own;
    tell.accept(
        "Your save is from a newer version. It is left alone, and this version keeps a save of its own.");
    return null;
  }

  /** Those that this cartridge could read, newest first. */
  private List<Integer> keptSchemas() {
    String prefix = id + ".schema-";
    return storage.saveNames().stream()
        .filter(name -> name.startsWith(prefix))
        .map(name -> name.substring(prefix.length()))
        .filter(number -> number.matches("[0-9]{1,9}"))
        .map(Integer::valueOf)
        .filter(kept -> kept <= schema)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  private Document apart(int keptSchema) {
    return storage.save(id + ".schema-" + keptSchema);
  }

  private void store(Data document) {
    if (target == null) {
      return;
    }
    try {
      if (toKeepApart != null) {
        apart(toKeepApart.schema()).write(toKeepApart);
        toKeepApart = null;
      }
      target.write(new Content(schema, document));
      failing = false;
    } catch (Refusal failure) {
      // Once for each run of failures, not on every move.
      if (!failing) {
        LOG.log(Level.ERROR, failure.getMessage());
        tell.accept(failure.getMessage());
      }
      failing = true;
    }
  }
}
