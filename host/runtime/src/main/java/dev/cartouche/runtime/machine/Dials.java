package dev.cartouche.runtime.machine;

import dev.cartouche.core.wire.Choices;
import dev.cartouche.runtime.Setting;
import dev.cartouche.runtime.Tuner;
import dev.cartouche.runtime.store.BackgroundWriter;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Settings;
import dev.cartouche.runtime.theme.Theme;
import dev.cartouche.runtime.theme.ThemeCard;
import dev.cartouche.spi.Data;
import java.util.List;
import java.util.function.Supplier;

/** A machine's settings and theme, and what follows from them. */
final class Dials implements Tuner, AutoCloseable {
  private final Settings settings;
  private final Wardrobe wardrobe;
  private final Supplier<Viewport> viewport;

  Dials(Machine.Setup setup, BackgroundWriter scribe, Notice notice, Supplier<Viewport> viewport) {
    Folders folders = setup.library().folders();
    Data overrides = setup.overrides();
    this.viewport = viewport;
    settings = new Settings(folders, overrides, scribe, notice::warn);
    String theme = settings.get(Setting.THEME);
    String given = overrides.has(Setting.THEME.key()) ? theme : null;
    wardrobe = new Wardrobe(folders, theme, given, setup.pace(), notice);
  }

  @Override
  public <T> T get(Setting<T> setting) {
    return setting.equals(Setting.THEME)
        ? setting.in(Data.empty().with(setting.key(), wardrobe.id()))
        : settings.get(setting);
  }

  @Override
  public <T> void set(Setting<T> setting, T value) {
    if (setting.equals(Setting.THEME)) {
      wardrobe.choose(value.toString());
      if (wardrobe.isForThisRun(value.toString())) {
        return;
      }
    }
    settings.set(setting, value);
  }

  @Override
  public List<ThemeCard> themes() {
    return wardrobe.cards();
  }

  @Override
  public double largestScale() {
    return viewport.get().largestScale();
  }

  /** Takes up any change to the themes' files. */
  void refresh() {
    wardrobe.refresh();
  }

  /** The part that games can see. */
  Choices choices() {
    Theme theme = wardrobe.worn();
    return new Choices(
        get(Setting.MUTED),
        get(Setting.REDUCED_MOTION),
        get(Setting.COLOR_SYMBOLS),
        theme.colors(),
        theme.numbers());
  }

  /** Squared, so that the middle of a slider sounds about half as loud. */
  double gain(Setting<Double> volume) {
    double level = get(Setting.MUTED) ? 0 : get(Setting.MASTER_VOLUME) * get(volume);
    return level * level;
  }

  @Override
  public void close() {
    wardrobe.close();
  }
}
