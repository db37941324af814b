package dev.cartouche.core.play;

import dev.cartouche.core.wire.Reply;
import dev.cartouche.core.wire.Request;
import dev.cartouche.core.wire.SavePart;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Save;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A game's own copy of its save. Each write also goes to the host. */
final class GameSave {
  final Save main;
  private final Map<String, Document> parts = new TreeMap<>();
  private final int ownSchema;
  private final Consumer<Reply> host;

  GameSave(Request.Start start, int ownSchema, Consumer<Reply> host) {
    this.ownSchema = ownSchema;
    this.host = host;
    main = new Document("", start.saveSchema(), start.save());
    for (SavePart part : start.parts()) {
      parts.put(part.name(), new Document(part.name(), part.schema(), part.document()));
    }
  }

  private final class Document implements Save {
    private final String name;
    private int schema;
    private Data content;

    Document(String name, int schema, Data content) {
      this.name = name;
      this.schema = schema;
      this.content = content;
    }

    @Override
    public Data read() {
      return content;
    }

    @Override
    public int schema() {
      return schema;
    }

    @Override
    public void write(Data changed) {
      host.accept(new Reply.Saved(name, changed));
      content = changed;
      schema = ownSchema;
    }

    @Override
    public Save part(String wanted) {
      return parts.computeIfAbsent(
          wanted, key -> new Document(SavePart.checkName(key), ownSchema, Data.empty()));
    }

    @Override
    public List<String> parts() {
      return parts.values().stream()
          .filter(part -> !part.content.values().isEmpty())
          .map(part -> part.name)
          .toList();
    }
  }
}
