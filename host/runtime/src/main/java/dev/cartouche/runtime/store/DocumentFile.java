package dev.cartouche.runtime.store;

import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.runtime.text.Json;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One stored document, with its last good copy beside it as {@code .bak}. */
final class DocumentFile {
  /** The version of the envelope round a document. */
  private static final int FORMAT = 1;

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
    Map<String, Object> envelope = new LinkedHashMap<>();
    envelope.put("format", FORMAT);
    envelope.put("schema", content.schema());
    envelope.put("data", content.document());
    byte[] bytes = Json.file(envelope);
    if (bytes.length > LARGEST) {
      throw new Refusal("it is past the limit of 16 MiB.");
    }
    byte[] before = good;
    repair(bytes);
    DurableFile.replace(file, bytes);
    good = bytes;
    DurableFile.replace(backup, before == null ? bytes : before);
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
      Map<String, Object> envelope = Json.read(bytes);
      if (!(envelope.get("format") instanceof Number format) || format.doubleValue() < 1) {
        throw new Damaged("it has no format number");
      }
      if (format.doubleValue() > FORMAT) {
        return new Content(Integer.MAX_VALUE, Data.empty());
      }
      if (envelope.get("schema") instanceof Number schema
          && schema.doubleValue() >= 1
          && schema.doubleValue() % 1 == 0
          && envelope.get("data") instanceof Map<?, ?> data) {
        Map<String, Object> named = new LinkedHashMap<>();
        data.forEach((name, value) -> named.put(name.toString(), value));
        return new Content((int) schema.doubleValue(), Data.of(named));
      }
      throw new Damaged("it has no schema number or no data");
    } catch (Json.Malformed | IllegalArgumentException e) {
      throw new Damaged(e.getMessage());
    }
  }
}
