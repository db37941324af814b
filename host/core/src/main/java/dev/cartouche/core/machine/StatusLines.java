package dev.cartouche.core.machine;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.port.Storage;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Reply;
import dev.cartouche.spi.Data;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The lines that games leave on the shelf. */
final class StatusLines {
  private final Storage storage;
  private final IntSupplier today;
  private @Nullable Data byId;

  StatusLines(Storage storage, IntSupplier today) {
    this.storage = storage;
    this.today = today;
  }

  /** Empty if it has none. A line that another game left under the same id is not shown. */
  String of(CartridgeInfo game) {
    Data status = all().child(game.id());
    String line = status.text(status.integer("day", 0) < today.getAsInt() ? "later" : "line", "");
    return status.text("game", "").equals(game.name()) ? SafeText.line(line, 40) : "";
  }

  void set(CartridgeInfo game, Reply.Status status) {
    boolean expires = !status.today().equals(status.fromTomorrow());
    keep(
        game.id(),
        Data.empty()
            .with("game", game.name())
            .with("line", status.today())
            .with("later", status.fromTomorrow())
            .with("day", expires ? today.getAsInt() : 0));
  }

  void clear(String id) {
    keep(id, Data.empty());
  }

  private void keep(String id, Data status) {
    if (!all().child(id).equals(status)) {
      byId = all().with(id, status);
      storage.keepStatus(id, status);
    }
  }

  private Data all() {
    if (byId == null) {
      byId = storage.statuses();
    }
    return byId;
  }
}
