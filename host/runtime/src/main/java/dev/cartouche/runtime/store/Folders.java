package dev.cartouche.runtime.store;

import java.nio.file.Path;
import java.util.List;

/**
 * Where the host keeps things. None of the folders need exist yet.
 *
 * @param plugins where cartridges are looked for, the preferred one first
 * @param themes where themes are looked for, the preferred one first
 */
public record Folders(Path data, List<Path> plugins, List<Path> themes) {
  public Folders {
    data = data.toAbsolutePath().normalize();
    plugins =
        plugins.stream().map(folder -> folder.toAbsolutePath().normalize()).distinct().toList();
  }

  /** With themes in the data folder alone. */
  public Folders(Path data, List<Path> plugins) {
    this(data, plugins, List.of(data.resolve("themes")));
  }

  public Path saves() {
    return data.resolve("saves");
  }

  public Path settings() {
    return data.resolve("settings.json");
  }

  public Path locks() {
    return data.resolve("locks");
  }

  /** Held while a game with this id is played. */
  public Path saveLock(String id) {
    return locks().resolve(id + ".lock");
  }

  public Path logs() {
    return data.resolve("logs");
  }

  public Path cache() {
    return data.resolve("cache");
  }

  public Path screenshots() {
    return data.resolve("screenshots");
  }
}
