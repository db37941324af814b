package dev.cartouche.guest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The jars that a guest runs on, where they are packed inside this class's own jar. The published
 * test kit has them so, to keep them off the class path that an author's libraries are on.
 */
final class PackedModules {
  private static final String FOLDER = "META-INF/guest-modules/";

  /** Copies that last as long as this process; none if nothing is packed. */
  static final List<Path> JARS = unpack(Guest.locationOf(PackedModules.class));

  private PackedModules() {}

  private static List<Path> unpack(Path own) {
    if (Files.isDirectory(own)) {
      return List.of();
    }
    try (ZipFile zip = new ZipFile(own.toFile())) {
      List<? extends ZipEntry> packed =
          zip.stream()
              .filter(entry -> entry.getName().startsWith(FOLDER) && !entry.isDirectory())
              .toList();
      if (packed.isEmpty()) {
        return List.of();
      }
      Path folder = Files.createTempDirectory("cartouche-guest");
      folder.toFile().deleteOnExit();
      List<Path> jars = new ArrayList<>();
      for (ZipEntry entry : packed) {
        Path jar = folder.resolve(entry.getName().substring(FOLDER.length()));
        jar.toFile().deleteOnExit();
        Files.copy(zip.getInputStream(entry), jar);
        jars.add(jar);
      }
      return List.copyOf(jars);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not unpack the guest's modules from " + own, e);
    }
  }
}
