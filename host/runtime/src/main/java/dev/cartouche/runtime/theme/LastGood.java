package dev.cartouche.runtime.theme;

import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Copies of the player's own themes, so that one which is broken at the next start still shows. */
public record LastGood(Path folder) {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.theme");

  public void keep(String id, Theme theme) {
    Map<String, String> colors = new TreeMap<>();
    theme.colors().forEach((name, color) -> colors.put(name, color.toString()));
    Map<String, Object> parts =
        new TreeMap<>(Map.of("name", theme.name(), "colors", colors, "numbers", theme.numbers()));
    try {
      Files.createDirectories(folder);
      Files.write(folder.resolve(id + ".json"), Json.file(parts));
    } catch (IOException | InvalidPathException e) {
      LOG.log(Level.INFO, "No copy of the theme " + id + " was kept: " + e);
    }
  }

  /** Failing a copy, the shipped theme of that name, or else the default. */
  public Theme recall(String id) {
    Theme copy = Themes.scan(List.of(folder), null).card(id).theme();
    return copy == null ? Theme.COSY : copy;
  }
}
