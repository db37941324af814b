package dev.cartouche.export.site;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.DurableFile;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Lock;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A site on disk. It has a list of its own files, and only those are ever replaced, deleted or
 * served, so an author can keep a {@code .git} or a {@code CNAME} among them.
 */
public final class SiteFolder {
  static final String LIST = "cartouche-site.json";
  private static final String DRAFT = ".cartouche-draft";
  private static final String LOCK = ".cartouche-lock";

  /** No part starts with a dot, so none leads upwards. */
  private static final Pattern NAME = Pattern.compile("(\\w[\\w.-]*/){0,8}\\w[\\w.-]*");

  private final Path folder;

  public SiteFolder(Path folder) {
    this.folder = folder;
  }

  /** Refuses anything but a site, an empty folder, or a place for a new one. */
  public void checkReplaceable() {
    if (!Files.exists(folder, NOFOLLOW_LINKS) || listed().isPresent()) {
      return;
    }
    if (!Files.isDirectory(folder)) {
      throw new Refusal(folder + " is not a folder.");
    }
    // A first export that was killed leaves only these.
    Set<String> leftOver = Set.of(DRAFT, LOCK, LIST + ".tmp");
    try (Stream<Path> files = Files.list(folder)) {
      if (!files.allMatch(file -> leftOver.contains(file.getFileName().toString()))) {
        throw new Refusal(
            folder
                + " holds files that 'cartouche export' did not make; name a new or empty folder.");
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not read " + folder, e);
    }
  }

  public void checkIsSite() {
    if (listed().isEmpty()) {
      throw new Refusal(
          Files.isDirectory(folder)
              ? folder + " is not a site that 'cartouche export' made."
              : "There is no folder " + folder + "; 'cartouche export' makes one.");
    }
  }

  /** One of the site's files, as it is now. */
  public Optional<byte[]> read(String name) {
    try {
      return listed().orElse(Set.of()).contains(name) && isInside(name)
          ? Optional.of(Files.readAllBytes(folder.resolve(name)))
          : Optional.empty();
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /**
   * Writes all the files aside, then moves them in, in their order, and only then deletes the old.
   * Whenever it stops, the folder's page has every file that it names.
   */
  public void replaceWith(Map<String, byte[]> files) {
    checkReplaceable();
    try {
      // Not createDirectories alone, which on Java 17 refuses a link to a folder.
      Path real =
          (Files.isDirectory(folder) ? folder : Files.createDirectories(folder)).toRealPath();
      Lock held = Lock.await(real.resolve(LOCK));
      try {
        replace(files, real);
      } finally {
        Trees.delete(real.resolve(DRAFT));
        held.close();
        Trees.delete(real.resolve(LOCK));
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not write the site in " + folder, e);
    }
  }

  private void replace(Map<String, byte[]> files, Path real) throws IOException {
    Set<String> old = listed().orElse(Set.of());
    Path draft = real.resolve(DRAFT);
    Trees.delete(draft);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      checkRoomFor(real, file.getKey(), old);
      if (!Arrays.equals(read(file.getKey()).orElse(null), file.getValue())) {
        DurableFile.replace(draft.resolve(file.getKey()), file.getValue());
      }
    }
    writeList(real, Stream.concat(old.stream(), files.keySet().stream()));
    for (String name : files.keySet()) {
      if (Files.exists(draft.resolve(name))) {
        Files.createDirectories(Objects.requireNonNull(real.resolve(name).getParent()));
        Files.move(draft.resolve(name), real.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      }
    }
    for (String name : old) {
      if (!files.containsKey(name) && Files.isRegularFile(real.resolve(name)) && isInside(name)) {
        Files.delete(real.resolve(name));
        deleteEmptyFolders(real, Path.of(name).getParent());
      }
    }
    writeList(real, files.keySet().stream());
  }

  private static void checkRoomFor(Path real, String name, Set<String> old) throws IOException {
    Path file = real.resolve(name);
    if (old.contains(name)
        ? Files.isDirectory(file, NOFOLLOW_LINKS)
        : Files.exists(file, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(name);
    }
    for (Path part = Path.of(name).getParent(); part != null; part = part.getParent()) {
      if (Files.exists(real.resolve(part), NOFOLLOW_LINKS)
          && !Files.isDirectory(real.resolve(part), NOFOLLOW_LINKS)) {
        throw new FileAlreadyExistsException(part.toString());
      }
    }
  }

  private static void deleteEmptyFolders(Path real, @Nullable Path inner) {
    if (inner != null
        && Files.isDirectory(real.resolve(inner), NOFOLLOW_LINKS)
        && real.resolve(inner).toFile().delete()) {
      deleteEmptyFolders(real, inner.getParent());
    }
  }

  /** False if a link is on the way to it. */
  private boolean isInside(String name) throws IOException {
    return folder.resolve(name).toRealPath().equals(folder.toRealPath().resolve(name));
  }

  private static void writeList(Path real, Stream<String> names) throws IOException {
    List<String> sorted = names.distinct().sorted().toList();
    DurableFile.replace(
        real.resolve(LIST), Json.file(new TreeMap<>(Map.of("format", 1, "files", sorted))));
  }

  /** Empty if this is not a site. */
  private Optional<Set<String>> listed() {
    try {
      if (Json.read(Files.readAllBytes(folder.resolve(LIST))).get("files")
          instanceof List<?> names) {
        Set<String> plain = new TreeSet<>();
        names.stream().map(String::valueOf).filter(NAME.asMatchPredicate()).forEach(plain::add);
        return Optional.of(plain);
      }
      return Optional.empty();
    } catch (IOException | Json.Malformed e) {
      return Optional.empty();
    }
  }
}
