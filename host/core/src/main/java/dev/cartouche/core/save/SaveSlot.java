package dev.cartouche.core.save;

import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.wire.SavePart;
import dev.cartouche.spi.Data;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** One cartridge's save, with its parts, held for as long as it is played. */
public final class SaveSlot implements AutoCloseable {
  public static final String TOO_LARGE =
      "Your game could not be saved: it is past the limit of 16 MiB.";

  private final ClaimedSaves saves;
  private final Consumer<String> tell;
  private final Map<String, SaveDocument> documents = new HashMap<>();
  private final PartQuota quota = new PartQuota();
  private int schema;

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

  /** Reads the main document that a cartridge of this schema should see. Call it once, first. */
  public Content open(int cartridgeSchema) {
    schema = cartridgeSchema;
    return openDocument("");
  }

  /** Reads the parts. Call it once, before any is written. */
  public List<SavePart> openParts() {
    List<SavePart> parts = new ArrayList<>();
    for (String name : partNames()) {
      Content content = openDocument(name);
      quota.record(name, content.document());
      if (!content.document().values().isEmpty()) {
        parts.add(new SavePart(name, content.schema(), content.document()));
      }
    }
    return parts;
  }

  /** Replaces a part or, with no name, the main document. */
  public void write(String part, Data document) {
    if (!part.isEmpty() && !quota.admit(part, document)) {
      saves.refuse(
          new Refusal(
              "Your game could not be saved: it is past the limit of 1,000 parts or 64 MiB."));
      return;
    }
    if (!documents.containsKey(part)) {
      openDocument(part);
    }
    Objects.requireNonNull(documents.get(part)).write(document);
  }

  /** The game wrote a document that was too large even to send. */
  public void refuseTooLarge() {
    saves.refuse(new Refusal(TOO_LARGE));
  }

  @Override
  public void close() {
    saves.end();
  }

  private Content openDocument(String part) {
    String name = part.isEmpty() ? saves.id() : SaveNames.ofPart(saves.id(), part);
    SaveDocument document = new SaveDocument(saves, name, schema, tell);
    documents.put(part, document);
    return document.open();
  }

  private List<String> partNames() {
    String prefix = SaveNames.ofPart(saves.id(), "");
    try {
      return saves.names().stream()
          .filter(
              name -> name.startsWith(prefix) && SaveNames.isValid(name) && SaveNames.isPart(name))
          .map(SaveNames::partOf)
          .sorted()
          .toList();
    } catch (Refusal unreadable) {
      tell.accept(unreadable.getMessage());
      return List.of();
    }
  }
}
