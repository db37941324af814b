package dev.cartouche.desktop.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.ThemeCard;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.log.LogQueue;
import dev.cartouche.desktop.window.Size;
import dev.cartouche.render.Quality;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.theme.Themes;
import dev.cartouche.spi.Data;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that every command shares. They can come before its name or after it. */
final class CommonOptions {
  @Option(
      names = "--plugins",
      paramLabel = "DIR",
      scope = INHERIT,
      order = 10,
      description = "Look for cartridges only in this folder.")
  @Nullable Path plugins;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      scope = INHERIT,
      order = 11,
      description = "Keep saves, settings and logs here (or set CARTOUCHE_DATA).")
  @Nullable Path data;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      scope = INHERIT,
      order = 12,
      description = "The window's size, such as 540x960.")
  @Nullable Size size;

  @Option(
      names = "--quality",
      paramLabel = "TIER",
      scope = INHERIT,
      order = 13,
      description = "low, medium, high or auto, for this run.")
  @Nullable Quality quality;

  @Option(
      names = "--theme",
      paramLabel = "NAME|FILE",
      scope = INHERIT,
      order = 14,
      description = "cosy, midnight, high-contrast or your own, for this run.")
  @Nullable String theme;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = INHERIT,
      order = 20,
      description = "Show this help.")
  boolean help;

  Optional<Size> size() {
    return Optional.ofNullable(size);
  }

  /** The settings that the options replace for this run. */
  Data overrides() {
    Map<String, Object> given = new TreeMap<>();
    if (theme != null) {
      given.put(Setting.THEME.key(), theme);
    }
    if (quality != null) {
      given.put(Setting.QUALITY.key(), quality.name());
    }
    if (size != null) {
      given.put(Setting.FULL_SCREEN.key(), false);
    }
    return Data.of(given);
  }

  /** The folder of the launcher, as the player knows it. */
  static Path home() {
    Path given = homeForJava();
    try {
      return File.separatorChar == '\\' ? given.toRealPath(LinkOption.NOFOLLOW_LINKS) : given;
    } catch (IOException unlisted) {
      return given;
    }
  }

  /** The same, for another JVM's command line: on Windows, by its short name. */
  static Path homeForJava() {
    return Path.of(System.getProperty("cartouche.home", "."));
  }

  /** The folders, for a command that writes to them. */
  Folders openFolders() {
    Folders folders = folders();
    // A folder that cannot be written is no reason not to play: the first save will say so.
    if (Files.isRegularFile(folders.data())) {
      throw new Refusal("The data folder " + folders.data() + " is a file.");
    }
    return folders;
  }

  /** Settles where things are kept, and points the log there. */
  Folders folders() {
    Path kept = data == null ? DataFolder.usual() : data;
    Path besideLauncher = home().resolve("plugins");
    Folders folders =
        new Folders(
            kept,
            plugins == null ? List.of(besideLauncher, kept.resolve("plugins")) : List.of(plugins),
            List.of(kept.resolve("themes"), besideLauncher.resolveSibling("themes")));
    LogQueue.shared().keepIn(folders.logs());
    if (plugins != null && !Files.isDirectory(plugins)) {
      Terminal.say("There is no folder " + plugins + " to look for cartridges in.");
    }
    if (theme != null) {
      checkTheme(Themes.scan(folders.themes(), theme).card(theme));
    }
    return folders;
  }

  private static void checkTheme(ThemeCard card) {
    if (card.theme() == null) {
      throw new Refusal(card.problem());
    }
    if (!card.problem().isEmpty()) {
      Terminal.say(card.problem());
    }
  }

  /** Reads the plugins folders. */
  Library openLibrary() {
    return Library.open(openFolders(), Terminal::say);
  }
}
