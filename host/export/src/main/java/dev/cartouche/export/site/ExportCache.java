package dev.cartouche.export.site;

import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Sha256;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What earlier exports made, by the hash of its inputs. Several exporters can share the folder. */
final class ExportCache {
  static final int MOST_UNUSED = 64;
  private static final int HASH_BYTES = 32;

  private final Path folder;
  private final Consumer<String> say;
  private final Set<Path> used = new HashSet<>();
  private boolean warned;

  ExportCache(Path folder, Consumer<String> say) {
    this.folder = folder;
    this.say = say;
  }

  /**
   * A file starts with the hash of the rest, so a damaged one is made again and never published.
   */
  Optional<byte[]> find(String inputs) {
    Path file = fileFor(inputs);
    try {
      byte[] stored = Files.readAllBytes(file);
      byte[] content =
          Arrays.copyOfRange(stored, Math.min(HASH_BYTES, stored.length), stored.length);
      file.toFile().setLastModified(System.currentTimeMillis());
      return Arrays.equals(Arrays.copyOf(stored, HASH_BYTES), Sha256.of(content))
          ? Optional.of(content)
          : Optional.empty();
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** Returns the content, whether or not it could be kept. */
  byte[] keep(String inputs, byte[] content) {
    Path file = fileFor(inputs);
    Path draft = Path.of(file + "." + ProcessHandle.current().pid());
    try {
      Files.createDirectories(folder);
      try (OutputStream out = Files.newOutputStream(draft)) {
        out.write(Sha256.of(content));
        out.write(content);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Trees.delete(draft);
      if (!warned) {
        say.accept(
            new FileRefusal("Nothing can be kept for the next export in " + folder, e)
                .getMessage());
      }
      warned = true;
    }
    return content;
  }

  /** Deletes the longest unused of its own files. */
  void prune() {
    Trees.children(folder).stream()
        .filter(file -> file.getFileName().toString().matches("[0-9a-f]{64}\\.cached.*"))
        .filter(file -> !used.contains(file))
        .map(file -> new Dated(file, file.toFile().lastModified()))
        .sorted(Comparator.comparingLong(Dated::lastUsed).reversed())
        .skip(MOST_UNUSED)
        .forEach(old -> Trees.delete(old.file()));
  }

  private record Dated(Path file, long lastUsed) {}

  private Path fileFor(String inputs) {
    Path file = folder.resolve(Sha256.hex(inputs) + ".cached");
    used.add(file);
    return file;
  }
}
