package dev.cartouche.runtime.machine;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.catalog.Catalog;
import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the files that a player gives to a game. */
final class OpenedFiles {
  private static final int LARGEST = 8 << 20;

  private OpenedFiles() {}

  /** Whether a dropped file is to be installed rather than played. */
  static boolean isCartridge(Path file, Catalog catalog) {
    String name = nameOf(file).toLowerCase(Locale.ROOT);
    return name.endsWith(".jar") || (name.endsWith(".zip") && catalog.opening(name).isEmpty());
  }

  /**
   * The cartridge that should get a file. One that nobody claims goes to the running game if that
   * opens files at all, since it may only be misnamed.
   *
   * @throws Refusal if there is none
   */
  static Entry opener(Path file, Catalog catalog, @Nullable Entry running) {
    List<Entry> claiming = catalog.opening(nameOf(file));
    if (running != null
        && (claiming.isEmpty()
            ? !running.cartridge().opens().isEmpty()
            : claiming.stream()
                .anyMatch(entry -> entry.cartridge().id().equals(running.cartridge().id())))) {
      return running;
    }
    if (claiming.isEmpty()) {
      List<String> endings =
          catalog.ready().stream()
              .flatMap(entry -> entry.cartridge().opens().stream())
              .distinct()
              .toList();
      throw new Refusal(
          "No game opens "
              + SafeText.line(nameOf(file), 120)
              + ". You can drop a cartridge's jar"
              + (endings.isEmpty()
                  ? "."
                  : ", or a file that ends in "
                      + SafeText.line(String.join(", ", endings), 120)
                      + "."));
    }
    return claiming.get(0);
  }

  private static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }

  static Input.File read(Path file) {
    String shown = SafeText.line(file.toString(), 300);
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new Refusal(shown + " is not a file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(LARGEST + 1);
      if (bytes.length > LARGEST) {
        throw new Refusal(shown + " is larger than the limit of 8 MiB.");
      }
      return new Input.File(file.getFileName().toString(), bytes);
    } catch (IOException e) {
      throw new FileRefusal("Could not open " + shown, e);
    }
  }
}
