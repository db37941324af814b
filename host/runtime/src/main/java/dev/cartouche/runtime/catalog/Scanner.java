package dev.cartouche.runtime.catalog;

import dev.cartouche.runtime.store.Folders;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the jars in the plugins folders, and inspects those that have changed. It holds none open.
 */
public final class Scanner {
  private static final FileStamp BROKEN_LINK = new FileStamp(-1, 0, 0);

  /** Fewer than this are inspected sooner than threads could be started for them. */
  private static final int WORTH_SHARING = 3;

  private final List<Path> folders;
  private final Path indexFile;
  private @Nullable Map<Path, Jar> lastScan;

  public Scanner(Folders folders) {
    this.folders = folders.plugins();
    this.indexFile = folders.cache().resolve("catalogue.index");
  }

  /** Folder by folder, in the order of the files' names. A folder that is missing is empty. */
  public List<Jar> scan() {
    Map<Path, Jar> known = lastScan == null ? Index.read(indexFile) : lastScan;
    Map<Path, Jar> found = new LinkedHashMap<>();
    List<Jar> changed = new ArrayList<>();
    for (Path file : candidates()) {
      FileStamp stamp = FileStamp.of(file);
      Jar before = known.get(file);
      // One that could not be read is tried again: a virus scanner may have had it locked.
      if (stamp != null
          && before != null
          && before.stamp().equals(stamp)
          && !before.sha256().isEmpty()) {
        found.put(file, before);
      } else if (stamp != null) {
        Jar unread = Jar.unread(file, stamp, "");
        found.put(file, unread);
        changed.add(unread);
      } else if (Files.isSymbolicLink(file) && !Files.exists(file)) {
        found.put(
            file,
            Jar.unread(
                file,
                BROKEN_LINK,
                "It is a link to a file that is not there. Remove it, or put the file back."));
      }
    }
    if (!changed.isEmpty()) {
      Stream<Jar> unread =
          changed.size() < WORTH_SHARING ? changed.stream() : changed.parallelStream();
      List<Jar> inspected = unread.map(jar -> Inspector.inspect(jar.file(), jar.stamp())).toList();
      boolean worthKeeping = false;
      for (Jar jar : inspected) {
        found.put(jar.file(), jar);
        worthKeeping |= !jar.sha256().isEmpty();
      }
      if (worthKeeping) {
        Index.write(indexFile, found.values());
      }
    }
    lastScan = found;
    // A zip is worth a word only if there is a jar in it.
    return found.values().stream()
        .filter(jar -> Archives.isJar(jar.fileName()) || jar.isWrapper() || jar.manifest() != null)
        .toList();
  }

  private List<Path> candidates() {
    List<Path> candidates = new ArrayList<>();
    for (Path folder : folders) {
      List<Path> here = new ArrayList<>();
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, Scanner::isCandidate)) {
        files.forEach(here::add);
      } catch (IOException | DirectoryIteratorException missingOrUnreadable) {
        here.clear();
      }
      Collections.sort(here);
      candidates.addAll(here);
    }
    return candidates;
  }

  private static boolean isCandidate(Path file) {
    String name = file.getFileName().toString();
    return Archives.isJar(name)
        || (name.toLowerCase(Locale.ROOT).endsWith(".zip") && !name.startsWith("."));
  }
}
