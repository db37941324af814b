package dev.cartouche.runtime.store;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.DocumentFile.Content;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One cartridge's save, held for as long as it is played.
 *
 * <p>{@code <id>.json} belongs to the newest schema that has ever run. When a newer one takes it
 * over, the old content is kept as {@code <id>.schema-N.json}, and an older cartridge reads and
 * writes there instead.
 */
public final class SaveSlot implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.store");

  private final Path folder;
  private final String id;
  private final BackgroundWriter scribe;
  private final Consumer<String> tell;
  private @Nullable Lock lock;
  private Content loaded = new Content(1, Data.empty());
  private int schema;

  // Once the save is read, these belong to the scribe's thread.
  private @Nullable DocumentFile target;
  private @Nullable Content toKeepApart;
  private boolean failing;

  /**
   * Takes the slot.
   *
   * @param tell gets sentences for the player, on any thread
   * @throws Refusal if another host has it
   */
  public SaveSlot(Folders folders, String id, BackgroundWriter scribe, Consumer<String> tell) {
    this.folder = folders.saves();
    this.id = id;
    this.scribe = scribe;
    this.tell = tell;
    try {
      lock = Lock.tryTake(folders.locks().resolve(id + ".lock"));
      if (lock == null) {
        throw new Refusal(
            "This game is being played in another Cartouche with the same saves; close it there first.");
      }
    } catch (IOException e) {
      // On a read-only disk there is nothing to guard, and the first write will say so.
      LOG.log(Level.WARNING, "Could not lock the save of " + id, e);
    }
  }

  /** Reads the save that a cartridge of this schema should see. Call it once, before any write. */
  public void open(int cartridgeSchema) {
    schema = cartridgeSchema;
    loaded = new Content(schema, Data.empty());
    try {
      DocumentFile main = new DocumentFile(folder.resolve(id + ".json"));
      Content content = main.read(tell);
      if (content != null && content.schema() > schema) {
        openApart();
        return;
      }
      target = main;
      if (content != null) {
        loaded = content;
        toKeepApart = content.schema() < schema ? content : null;
      }
    } catch (IOException e) {
      LOG.log(Level.WARNING, "Could not read the save of " + id, e);
      tell.accept(
          new FileRefusal(
                  "Your save could not be opened, so it is left alone and this game will not be saved",
                  e)
              .getMessage());
    }
  }

  public Data document() {
    return loaded.document();
  }

  /** The schema that {@link #document} was written under. */
  public int documentSchema() {
    return loaded.schema();
  }

  public void write(Data document) {
    scribe.write(this, () -> store(document));
  }

  @Override
  public void close() {
    scribe.flush();
    if (lock != null) {
      lock.close();
      lock = null;
    }
  }

  private void openApart() throws IOException {
    DocumentFile own = apart(schema);
    for (int kept : keptSchemas()) {
      Content content = (kept == schema ? own : apart(kept)).read(tell);
      if (content != null && content.schema() > schema) {
        tell.accept(
            "Your save is from a newer Cartouche. It is left alone, and this game will not be saved.");
        return;
      }
      if (content != null) {
        loaded = content;
        target = own;
        return;
      }
    }
    target = own;
    tell.accept(
        "Your save is from a newer version. It is left alone, and this version keeps a save of its own.");
  }

  /** Those that this cartridge could read, newest first. */
  private Set<Integer> keptSchemas() throws IOException {
    Pattern name = Pattern.compile(Pattern.quote(id) + "\\.schema-([0-9]{1,9})\\.json");
    Set<Integer> schemas = new TreeSet<>(Comparator.reverseOrder());
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        Matcher match = name.matcher(file.getFileName().toString());
        if (match.matches() && Integer.parseInt(match.group(1)) <= schema) {
          schemas.add(Integer.parseInt(match.group(1)));
        }
      }
    }
    return schemas;
  }

  private DocumentFile apart(int keptSchema) {
    return new DocumentFile(folder.resolve(id + ".schema-" + keptSchema + ".json"));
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
    } catch (IOException e) {
      report(new FileRefusal("Your game could not be saved in " + folder, e).getMessage());
    } catch (Refusal e) {
      report("Your game could not be saved: " + e.getMessage());
    }
  }

  /** Once for each run of failures, not on every move. */
  private void report(String failure) {
    if (!failing) {
      LOG.log(Level.ERROR, failure);
      tell.accept(failure);
    }
    failing = true;
  }
}
