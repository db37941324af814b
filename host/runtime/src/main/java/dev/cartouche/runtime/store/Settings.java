package dev.cartouche.runtime.store;

import dev.cartouche.guest.wire.Choices;
import dev.cartouche.runtime.Folders;
import dev.cartouche.runtime.Refusal;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.function.Consumer;

/** The player's settings: changed at once, and remembered in the background. */
public final class Settings {
  private final SharedDocument file;
  private final Scribe scribe;
  private final Consumer<String> tell;
  private Data values;

  /** {@code tell} gets sentences for the player, on any thread. */
  public Settings(Folders folders, Scribe scribe, Consumer<String> tell) {
    this.file = new SharedDocument(folders.settings(), folders.locks(), tell);
    this.scribe = scribe;
    this.tell = tell;
    this.values = file.read();
  }

  public boolean muted() {
    return values.flag("muted", false);
  }

  public void setMuted(boolean muted) {
    set("muted", muted);
  }

  /** The part that games can see. */
  public Choices choices() {
    return Choices.DEFAULT.withMuted(muted());
  }

  private void set(String name, Object value) {
    values = values.with(name, value);
    scribe.write(
        List.of(this, name),
        () -> {
          try {
            file.update(stored -> stored.with(name, value));
          } catch (Refusal e) {
            tell.accept(e.getMessage());
          }
        });
  }
}
