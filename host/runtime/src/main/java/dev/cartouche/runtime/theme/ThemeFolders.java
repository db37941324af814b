package dev.cartouche.runtime.theme;

import dev.cartouche.core.port.ThemeSource;
import dev.cartouche.core.settings.Theme;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Scheduler;
import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The themes in the player's folders, with a copy of the last good form of each one used. */
public final class ThemeFolders implements ThemeSource {
  private static final long SAVING_NANOS = 70_000_000;

  private final List<Path> folders;
  private final Path copies;
  private final @Nullable String given;
  private final Scheduler scheduler;
  private volatile Themes latest;
  private Themes themes;
  private @Nullable List<ThemeCard> cards;

  /**
   * Reads the folders.
   *
   * @param given the theme for this run, if there is one
   * @throws Refusal if the given theme is missing or broken
   */
  public ThemeFolders(Folders folders, @Nullable String given, Scheduler scheduler) {
    this.folders = folders.themes();
    this.given = given;
    this.scheduler = scheduler;
    copies = folders.cache().resolve("themes");
    themes = Themes.scan(this.folders, given);
    latest = themes;
    if (given != null && themes.card(given).theme() == null) {
      throw new Refusal(themes.card(given).problem());
    }
    scheduler.poll(this::look);
  }

  @Override
  public List<ThemeCard> cards() {
    if (cards == null) {
      cards = themes.cards();
    }
    return cards;
  }

  @Override
  public ThemeCard card(String name) {
    return themes.card(name);
  }

  @Override
  public boolean refresh() {
    scheduler.onDemand(this::look);
    Themes before = themes;
    themes = latest;
    cards = themes.equals(before) ? cards : null;
    return !themes.equals(before);
  }

  @Override
  public boolean isForThisRun(String id) {
    return id.equals(given) && Themes.scan(folders, null).lacks(id);
  }

  @Override
  public void keep(String id, Theme good) {
    if (ThemeFile.SHIPPED.contains(id) || isForThisRun(id)) {
      return;
    }
    Map<String, String> colors = new TreeMap<>();
    good.colors().forEach((name, color) -> colors.put(name, color.toString()));
    Map<String, Object> parts =
        new TreeMap<>(Map.of("name", good.name(), "colors", colors, "numbers", good.numbers()));
    try {
      Files.write(Files.createDirectories(copies).resolve(id + ".json"), Json.file(parts));
    } catch (IOException | InvalidPathException e) {
      System.getLogger("dev.cartouche.runtime.theme")
          .log(Level.INFO, "No copy of the theme " + id + " was kept: " + e);
    }
  }

  /** Failing a copy, the shipped theme of that name, or else the default. */
  @Override
  public Theme lastGood(String id) {
    Theme copy = themes.lacks(id) ? null : Themes.scan(List.of(copies), null).card(id).theme();
    return copy == null ? Theme.COSY : copy;
  }

  private void look() {
    if (!Themes.scan(folders, given).equals(latest)) {
      // An editor may have emptied the file, and not yet filled it.
      LockSupport.parkNanos(SAVING_NANOS);
      latest = Themes.scan(folders, given);
    }
  }
}
