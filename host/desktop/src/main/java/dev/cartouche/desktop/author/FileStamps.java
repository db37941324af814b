package dev.cartouche.desktop.author;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The dates and sizes of some files. Two are equal unless one was saved, added or removed. */
record FileStamps(Map<File, Stamp> files) {
  record Stamp(long modified, long size) {}

  /** What editors keep beside a file while it is open. */
  private static final Pattern SCRATCH = Pattern.compile("[.#].*|.*(~|\\.tmp|___)");

  /** Ends a loop of links. */
  private static final int DEEPEST = 24;

  /** Of these files, and all in these folders. */
  static FileStamps of(List<Path> roots) {
    Map<File, Stamp> files = new HashMap<>();
    roots.forEach(root -> gather(root.toFile(), 0, files));
    return new FileStamps(files);
  }

  FileStamps without(Predicate<Path> unwanted) {
    Map<File, Stamp> rest = new HashMap<>(files);
    rest.keySet().removeIf(file -> unwanted.test(file.toPath()));
    return new FileStamps(rest);
  }

  /** When the last change was; 0 if there are no files. */
  long newest() {
    return files.values().stream().mapToLong(Stamp::modified).max().orElse(0);
  }

  private static void gather(File file, int depth, Map<File, Stamp> into) {
    File[] children = depth < DEEPEST ? file.listFiles() : null;
    if (children != null) {
      for (File child : children) {
        gather(child, depth + 1, into);
      }
    } else if (file.isFile() && !SCRATCH.matcher(file.getName()).matches()) {
      into.put(file, new Stamp(file.lastModified(), file.length()));
    }
  }
}
