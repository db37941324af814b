package dev.cartouche.desktop.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** What JVMs wrote for {@code -XX:DumpLoadedClassList}, merged into one list for a dump. */
final class ClassList {
  /** Ids are numbered afresh by each JVM, and only classes of custom loaders need them. */
  private static final Pattern ID = Pattern.compile(" id: \\d+$");

  private final Set<String> lines = new LinkedHashSet<>();

  /** Adds a file's lines, if it exists, and returns how many classes were new. */
  int add(Path file) throws IOException {
    if (!Files.exists(file)) {
      return 0;
    }
    String text = Files.readString(file, ISO_8859_1);
    int added = 0;
    // A JVM that was killed may have left half a line.
    for (String line : text.substring(0, text.lastIndexOf('\n') + 1).lines().toList()) {
      boolean wanted = !line.isBlank() && !line.startsWith("#") && !line.contains(" source: ");
      if (wanted && lines.add(ID.matcher(line).replaceFirst("")) && !line.startsWith("@")) {
        added++;
      }
    }
    return added;
  }

  void write(Path file) throws IOException {
    Files.write(file, lines, ISO_8859_1);
  }
}
