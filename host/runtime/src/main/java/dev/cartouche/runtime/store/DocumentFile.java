package dev.cartouche.runtime.store;

import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.save.SaveEnvelope;
import dev.cartouche.core.save.SaveSlot;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One stored document, with its last good copy beside it as {@code .bak}. */
final class DocumentFile {

  private static final int LARGEST = 16 << 20;
  private static final System.Logger LOG = System.getLogger("dev.cartouche.runtime.store");

  private static final class Damaged extends Exception {
    Damaged(@Nullable String reason) {
      super(reason);
    }
  }

  private final Path file;
  private final Path backup;

  /** The file's bytes as last read or written: known to be whole, whatever is on disk now. */
  private byte @Nullable [] good;

  /** Where the damaged file has yet to be kept. */
  private @Nullable Path unrepaired;

  DocumentFile(Path file) {
    this.file = file;
    this.backup = DurableFile.sibling(file, ".bak");
  }

  /**
   * The content, or null if there is none. A damaged file is set aside for the last good copy, and
   * {@code tell} gets a sentence about it.
   */
  @Nullable Content read(Consumer<String> tell) throws IOException {
    if (!Files.exists(file)) {
      return null;
    }
    try {
      return load(file);
    } catch (Damaged damage) {
      LOG.log(Level.WARNING, file + " is damaged: " + damage.getMessage());
      Path aside = unusedName();
      Content recovered = recover(aside);
      tell.accept(
          file.getFileName()
              + " was damaged ("
              + SafeText.line(String.valueOf(damage.getMessage()), 100)
              + "), so "
              + (recovered == null ? "a fresh one was started" : "the last good copy was used")
              + ". The damaged file is kept as "
              + aside.getFileName()
              + ".");
      return recovered;
    }
  }

  void write(Content content) throws IOException {
    byte[] bytes = Json.file(SaveEnvelope.wrap(content));
    if (bytes.length > LARGEST) {
      throw new Refusal(SaveSlot.TOO_LARGE);
    }
    byte[] before = good;
    repair(bytes);
    DurableFile.replace(file, bytes);
    good = bytes;
    DurableFile.replace(backup, before == null ? bytes : before);
  }

  void delete() throws IOException {
    Files.deleteIfExists(backup);
    Files.deleteIfExists(file);
    good = null;
  }

  private @Nullable Content recover(Path aside) throws IOException {
    Content recovered;
    try {
      recovered = Files.exists(backup) ? load(backup) : null;
    } catch (Damaged damage) {
      LOG.log(Level.WARNING, backup + " is damaged too: " + damage.getMessage());
      Files.move(backup, DurableFile.sibling(aside, ".bak"));
      recovered = null;
    }
    if (recovered == null || good == null) {
      Files.move(file, aside);
      return null;
    }
    unrepaired = aside;
    try {
      repair(good);
    } catch (IOException e) {
      // The good copy can still be played from, and a write tries again before it replaces
      // anything.
      LOG.log(Level.WARNING, "Could not set " + file + " aside", e);
    }
    return recovered;
  }

  private void repair(byte[] bytes) throws IOException {
    if (unrepaired != null) {
      Files.copy(file, unrepaired, StandardCopyOption.REPLACE_EXISTING);
      DurableFile.replace(file, bytes);
      unrepaired = null;
    }
  }

  private Path unusedName() {
    for (int number = 1; ; number++) {
      Path name = DurableFile.sibling(file, ".damaged-" + number);
      if (!Files.exists(name) && !Files.exists(DurableFile.sibling(name, ".bak"))) {
        return name;
      }
    }
  }

  private Content load(Path source) throws IOException, Damaged {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(source)) {
      bytes = in.readNBytes(LARGEST + 1);
    }
    if (bytes.length > LARGEST) {
      throw new IOException("it is past the limit of 16 MiB");
    }
    Content content = parse(bytes);
    good = bytes;
    return content;
  }

  private static Content parse(byte[] bytes) throws Damaged {
    try {
      return SaveEnvelope.unwrap(Json.read(bytes));
    } catch (Json.Malformed | IllegalArgumentException e) {
      throw new Damaged(e.getMessage());
    }
  }
}
