package dev.cartouche.runtime.store;

import dev.cartouche.core.text.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder for passing work, which closing deletes. */
public record Scratch(Path folder) implements AutoCloseable {
  /**
   * Makes one in the system's temporary folder or, failing that, in the cache.
   *
   * @throws Refusal if neither can be written
   */
  public static Scratch open(Folders folders) {
    try {
      return new Scratch(Files.createTempDirectory("cartouche"));
    } catch (IOException unusable) {
      try {
        return new Scratch(
            Files.createTempDirectory(Files.createDirectories(folders.cache()), "scratch"));
      } catch (IOException e) {
        throw new FileRefusal("Could not make a temporary folder", e);
      }
    }
  }

  @Override
  public void close() {
    Trees.delete(folder);
  }
}
