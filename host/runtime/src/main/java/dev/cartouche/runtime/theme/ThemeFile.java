package dev.cartouche.runtime.theme;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a theme's text comes from. Two are equal only while the file is unchanged.
 *
 * @param path null for the copy of a shipped theme that is inside the runtime
 */
record ThemeFile(String id, @Nullable Path path, long size, long modified) {
  static final List<String> SHIPPED = List.of("cosy", "midnight", "high-contrast");
  private static final int LARGEST = 256 << 10;
  private static final Pattern ENDING = Pattern.compile("\\.jsonc?$", Pattern.CASE_INSENSITIVE);

  static ThemeFile shipped(String id) {
    return new ThemeFile(id, null, 0, 0);
  }

  /** Empty unless it is a file. */
  static Optional<ThemeFile> at(String id, Path path) {
    try {
      BasicFileAttributes facts = Files.readAttributes(path, BasicFileAttributes.class);
      long modified = facts.lastModifiedTime().to(TimeUnit.NANOSECONDS);
      return facts.isRegularFile()
          ? Optional.of(new ThemeFile(id, path, facts.size(), modified))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Leaves out what editors and archivers hide beside a file. */
  static boolean isTheme(String fileName) {
    return !fileName.startsWith(".") && ENDING.matcher(fileName).find();
  }

  /** A name as it is compared: {@code High Contrast.JSON} is {@code high-contrast}. */
  static String idOf(String name) {
    String bare = ENDING.matcher(name.strip()).replaceFirst("");
    return bare.toLowerCase(Locale.ROOT).replace(' ', '-');
  }

  /** A path's last part, without its ending. */
  static String stem(String path) {
    String last = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return SafeText.line(ENDING.matcher(last).replaceFirst(""), 40);
  }

  String fileName() {
    return path == null ? id + ".json" : SafeText.line(String.valueOf(path.getFileName()), 80);
  }

  byte[] read() {
    try (InputStream in =
        path == null
            ? Objects.requireNonNull(ThemeFile.class.getResourceAsStream(id + ".json"))
            : Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(LARGEST + 1);
      if (bytes.length > LARGEST) {
        throw new Refusal("The theme " + fileName() + " is past the limit of 256 KiB.");
      }
      return bytes;
    } catch (IOException e) {
      throw new FileRefusal("Could not read the theme " + fileName(), e);
    }
  }
}
