package dev.cartouche.runtime.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Housekeeping in the host's own folders, where a failure is not worth stopping for. */
public final class Trees {
  private Trees() {}

  /** What is in a folder; nothing if it is missing or cannot be read. */
  public static List<Path> children(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }

  /** A name in a folder that no file has, numbered if need be. */
  public static Path unusedName(Path folder, String stem, String ending) {
    Path file = folder.resolve(stem + ending);
    for (int copy = 2; Files.exists(file); copy++) {
      file = folder.resolve(stem + "-" + copy + ending);
    }
    return file;
  }

  /** Deletes as much of a file or folder as it can, following no links. */
  public static void delete(Path path) {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      children(path).forEach(Trees::delete);
    }
    try {
      Files.deleteIfExists(path);
    } catch (IOException e) {
      System.getLogger("dev.cartouche.runtime.store")
          .log(Level.INFO, "Could not delete " + path + ": " + e);
    }
  }
}
