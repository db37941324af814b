package dev.cartouche.runtime.library;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Scratch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The cartridges in a file given to install: the jar itself, or those that a zip holds. */
final class InstallSource implements AutoCloseable {
  private static final int MOST_JARS = 100;

  private final List<Jar> jars = new ArrayList<>();
  private @Nullable Scratch unwrapped;

  /**
   * Inspects the file.
   *
   * @throws Refusal unless it gives at least one cartridge that can run here
   */
  static InstallSource open(Path file, Folders folders) {
    Jar given = Jar.inspect(file);
    InstallSource parcel = new InstallSource();
    try {
      List<Jar> found = given.isWrapper() ? parcel.unwrap(file, folders) : List.of(given);
      // A download often has a sources jar or a library beside the game.
      found.stream().filter(Jar::isSound).forEach(parcel.jars::add);
      if (parcel.jars.isEmpty()) {
        throw new Refusal(
            found.stream()
                .filter(jar -> jar.manifest() != null)
                .findFirst()
                .orElse(found.get(0))
                .problem());
      }
      return parcel;
    } catch (IOException | Refusal e) {
      parcel.close();
      String why =
          e instanceof IOException failure
              ? new FileRefusal("It could not be unzipped", failure).getMessage()
              : e.getMessage();
      throw new Refusal(SafeText.line(given.fileName(), 120) + " was not installed. " + why);
    }
  }

  List<Jar> jars() {
    return jars;
  }

  @Override
  public void close() {
    if (unwrapped != null) {
      unwrapped.close();
    }
  }

  private List<Jar> unwrap(Path file, Folders folders) throws IOException {
    unwrapped = Scratch.open(folders);
    Path folder = unwrapped.folder();
    List<Jar> found = new ArrayList<>();
    try (ZipFile zip = Archives.open(file)) {
      for (ZipEntry entry :
          zip.stream().filter(inside -> Archives.isJar(inside.getName())).toList()) {
        if (found.size() == MOST_JARS || entry.getSize() > Archives.LARGEST_PACKED) {
          throw new Refusal(
              "A zip may hold " + MOST_JARS + " jars, each up to the limit of 256 MiB.");
        }
        Path jar = folder.resolve(found.size() + ".jar");
        try (OutputStream out = Files.newOutputStream(jar)) {
          Archives.copy(zip, entry, out);
        }
        found.add(Jar.inspect(jar));
      }
    }
    return found;
  }
}
