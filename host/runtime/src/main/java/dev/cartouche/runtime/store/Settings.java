package dev.cartouche.runtime.store;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.Setting;
import dev.cartouche.spi.Data;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The player's settings: changed at once, and remembered in the background. */
public final class Settings {
  private final SharedDocument file;
  private final BackgroundWriter scribe;
  private final Consumer<String> tell;
  private Data values;

  /**
   * @param overrides values for this run, which are not remembered
   * @param tell gets sentences for the player, on any thread
   */
  public Settings(Folders folders, Data overrides, BackgroundWriter scribe, Consumer<String> tell) {
    this.file = new SharedDocument(folders.settings(), folders.locks(), tell);
    this.scribe = scribe;
    this.tell = tell;
    Map<String, Object> all = new LinkedHashMap<>(file.read().values());
    all.putAll(overrides.values());
    values = Data.of(all);
  }

  public <T> T get(Setting<T> setting) {
    return setting.in(values);
  }

  /** Only this value is written, so the rest of the file survives, known or not. */
  public <T> void set(Setting<T> setting, T value) {
    String name = setting.key();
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
