package dev.cartouche.core.save;

import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.spi.Data;
import java.lang.System.Logger.Level;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One document of a save, as a cartridge of one schema sees it.
 *
 * <p>Its name belongs to the newest schema that has ever run. When a newer one takes it over, the
 * old content is kept as {@code <name>.schema-N}, and an older cartridge reads and writes there
 * instead.
 */
final class SaveDocument {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.core.save");

  private final ClaimedSaves saves;
  private final String name;
  private final int schema;
  private final Consumer<String> tell;
  private @Nullable String target;
  private @Nullable Content toKeepApart;

  SaveDocument(ClaimedSaves saves, String name, int schema, Consumer<String> tell) {
    this.saves = saves;
    this.name = name;
    this.schema = schema;
    this.tell = tell;
  }

  /** Call it once, before any write. */
  Content open() {
    Content found = null;
    try {
      Content content = saves.read(name);
      if (content != null && content.schema() > schema) {
        found = openApart();
      } else {
        target = name;
        found = content;
        toKeepApart = content != null && content.schema() < schema ? content : null;
      }
    } catch (Refusal unreadable) {
      LOG.log(Level.WARNING, "Could not read the save of " + name, unreadable);
      tell.accept(unreadable.getMessage());
    }
    return found == null ? new Content(schema, Data.empty()) : found;
  }

  void write(Data document) {
    if (toKeepApart != null) {
      saves.write(apart(toKeepApart.schema()), toKeepApart);
      toKeepApart = null;
    }
    if (target != null) {
      saves.write(target, new Content(schema, document));
    }
  }

  private @Nullable Content openApart() {
    for (int kept : keptSchemas()) {
      Content content = saves.read(apart(kept));
      if (content != null && content.schema() > schema) {
        tell.accept(
            "Your save is from a newer Cartouche. It is left alone, and this game will not be saved.");
        return null;
      }
      if (content != null) {
        target = apart(schema);
        return content;
      }
    }
    target = apart(schema);
    tell.accept(
        "Your save is from a newer version. It is left alone, and this version keeps a save of its own.");
    return null;
  }

  /** Those that this cartridge could read, newest first. */
  private List<Integer> keptSchemas() {
    String prefix = name + ".schema-";
    return saves.names().stream()
        .filter(stored -> stored.startsWith(prefix))
        .map(stored -> stored.substring(prefix.length()))
        .filter(number -> number.matches("[0-9]{1,9}"))
        .map(Integer::valueOf)
        .filter(kept -> kept <= schema)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  private String apart(int keptSchema) {
    return name + ".schema-" + keptSchema;
  }
}
