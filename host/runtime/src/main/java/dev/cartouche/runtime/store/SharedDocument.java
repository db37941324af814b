package dev.cartouche.runtime.store;

import dev.cartouche.core.port.Storage.Content;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A document of the host's own, which several hosts may change at once: each change is made to what
 * is on the disk at that moment.
 */
public final class SharedDocument {
  private static final int SCHEMA = 1;

  private final Path file;
  private final Path lockFile;
  private final Consumer<String> tell;

  /** {@code tell} gets sentences for the player, on any thread. */
  public SharedDocument(Path file, Path locks, Consumer<String> tell) {
    this.file = file;
    this.lockFile = locks.resolve(file.getFileName() + ".lock");
    this.tell = tell;
  }

  /** Empty if there is none, or if it cannot be read. */
  public Data read() {
    try {
      Content content = Files.exists(file) ? new DocumentFile(file).read(tell) : null;
      return content == null || content.schema() > SCHEMA ? Data.empty() : content.document();
    } catch (IOException e) {
      tell.accept(new FileRefusal("Could not read " + file, e).getMessage());
      return Data.empty();
    }
  }

  /**
   * Changes the file, and returns what it now holds.
   *
   * @throws Refusal if it cannot be written
   */
  public Data update(UnaryOperator<Data> change) {
    try (Lock lock = Lock.await(lockFile)) {
      DocumentFile stored = new DocumentFile(file);
      Content before = stored.read(tell);
      if (before != null && before.schema() > SCHEMA) {
        throw new Refusal(
            file.getFileName()
                + " is from a newer Cartouche, so it is left alone and this change is not remembered.");
      }
      Data after = change.apply(before == null ? Data.empty() : before.document());
      if (before == null || !after.equals(before.document())) {
        stored.write(new Content(SCHEMA, after));
      }
      return after;
    } catch (IOException e) {
      throw new FileRefusal("Could not write " + file, e);
    }
  }
}
