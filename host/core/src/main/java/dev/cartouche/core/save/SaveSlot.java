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
 * One cartridge's save, held for as long as it is played.
 *
 * <p>The save named {@code <id>} belongs to the newest schema that has ever run. When a newer one
 * takes it over, the old content is kept as {@code <id>.schema-N}, and an older cartridge reads and
 * writes there instead.
 */
public final class SaveSlot implements AutoCloseable {
  public static final String TOO_LARGE =
      "Your game could not be saved: it is past the limit of 16 MiB.";

  private static final System.Logger LOG = System.getLogger("dev.cartouche.core.save");

  private final ClaimedSaves saves;
  private final Consumer<String> tell;
  private int schema;
  private @Nullable String target;
  private @Nullable Content toKeepApart;

  /**
   * Takes the slot.
   *
   * @param tell gets sentences for the player
   * @throws Refusal if another host has it
   */
  public SaveSlot(ClaimedSaves saves, Consumer<String> tell) {
    this.saves = saves;
    this.tell = tell;
    saves.begin();
  }

  /** Reads the save that a cartridge of this schema should see. Call it once, before any write. */
  public Content open(int cartridgeSchema) {
    schema = cartridgeSchema;
    Content found = null;
    try {
      Content content = saves.read(saves.id());
      if (content != null && content.schema() > schema) {
        found = openApart();
      } else {
        target = saves.id();
        found = content;
        toKeepApart = content != null && content.schema() < schema ? content : null;
      }
    } catch (Refusal unreadable) {
      LOG.log(Level.WARNING, "Could not read the save of " + saves.id(), unreadable);
      tell.accept(unreadable.getMessage());
    }
    return found == null ? new Content(schema, Data.empty()) : found;
  }

  public void write(Data document) {
    if (toKeepApart != null) {
      saves.write(apart(toKeepApart.schema()), toKeepApart);
      toKeepApart = null;
    }
    if (target != null) {
      saves.write(target, new Content(schema, document));
    }
  }

  /** The game wrote a document that was too large even to send. */
  public void refuseTooLarge() {
    saves.refuse(new Refusal(TOO_LARGE));
  }

  @Override
  public void close() {
    saves.end();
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
    String prefix = saves.id() + ".schema-";
    return saves.names().stream()
        .filter(name -> name.startsWith(prefix))
        .map(name -> name.substring(prefix.length()))
        .filter(number -> number.matches("[0-9]{1,9}"))
        .map(Integer::valueOf)
        .filter(kept -> kept <= schema)
        .sorted(Comparator.reverseOrder())
        .toList();
  }

  private String apart(int keptSchema) {
    return saves.id() + ".schema-" + keptSchema;
  }
}
