package dev.cartouche.core.machine;

import dev.cartouche.core.port.Ports;
import dev.cartouche.core.port.Storage;
import dev.cartouche.core.port.ThemeSource;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.core.text.LanguageTags;
import dev.cartouche.core.wire.Choices;
import dev.cartouche.spi.Data;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.function.Supplier;

/** A machine's settings and theme, and what follows from them. */
final class PlayerSettings implements Settings {
  private final Storage storage;
  private final ThemeSource themes;
  private final ThemeSelector selector;
  private final Supplier<Viewport> viewport;
  private final String systemLanguage;
  private final IntSupplier day;
  private Data values;
  private String language;

  PlayerSettings(Ports ports, Data overrides, Supplier<Viewport> viewport) {
    this.viewport = viewport;
    storage = ports.storage();
    themes = ports.themes();
    Map<String, Object> all = new LinkedHashMap<>(storage.settings().values());
    all.putAll(overrides.values());
    values = Data.of(all);
    systemLanguage =
        LanguageTags.normalized(ports.locality().language()).orElse(Choices.DEFAULT.language());
    language = Setting.LANGUAGE.in(values);
    int fixedDay = Setting.DAY.in(overrides).intValue();
    day = overrides.has(Setting.DAY.key()) ? () -> fixedDay : ports.locality().day();
    selector = new ThemeSelector(themes, Setting.THEME.in(values), ports.notice());
  }

  @Override
  public <T> T get(Setting<T> setting) {
    return setting.equals(Setting.THEME)
        ? setting.in(Data.empty().with(setting.key(), selector.id()))
        : setting.in(values);
  }

  @Override
  public <T> void set(Setting<T> setting, T value) {
    if (setting.equals(Setting.THEME)) {
      selector.choose(value.toString());
      if (themes.isForThisRun(value.toString())) {
        return;
      }
    }
    values = values.with(setting.key(), value);
    language = Setting.LANGUAGE.in(values);
    storage.keepSetting(setting.key(), value);
  }

  @Override
  public List<ThemeCard> themes() {
    return themes.cards();
  }

  @Override
  public double largestScale() {
    return viewport.get().largestScale();
  }

  void refreshThemes() {
    selector.refresh();
  }

  /** The part that games can see. */
  Choices choices() {
    Theme theme = selector.current();
    return new Choices(
        get(Setting.MUTED),
        get(Setting.REDUCED_MOTION),
        get(Setting.COLOR_SYMBOLS),
        theme.colors(),
        theme.numbers(),
        language.isEmpty() ? systemLanguage : language,
        day.getAsInt());
  }

  /** Squared, so that the middle of a slider sounds about half as loud. */
  double gain(Setting<Double> volume) {
    double level = get(Setting.MUTED) ? 0 : get(Setting.MASTER_VOLUME) * get(volume);
    return level * level;
  }
}
