package dev.cartouche.runtime.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Replaces a file so that a crash at any moment leaves either the old content or the new. */
public final class DurableFile {
  private static final long RENAME_PATIENCE_MILLIS = 150;

  private DurableFile() {}

  /** Callers hold a lock on the file, since the temporary file's name is always the same. */
  public static void replace(Path file, byte[] content) throws IOException {
    Path folder = Files.createDirectories(file.toAbsolutePath().getParent());
    Path temporary = sibling(file, ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(
              temporary,
              StandardOpenOption.CREATE,
              StandardOpenOption.WRITE,
              StandardOpenOption.TRUNCATE_EXISTING)) {
        for (ByteBuffer rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
          channel.write(rest);
        }
        channel.force(true);
      }
      rename(temporary, file);
    } catch (IOException e) {
      temporary.toFile().delete();
      throw e;
    }
    syncNames(folder);
  }

  /** Waits a little, since Windows refuses while a virus scanner has either file open. */
  public static void rename(Path from, Path to) throws IOException {
    for (Backoff backoff = new Backoff(); ; ) {
      try {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        return;
      } catch (FileSystemException e) {
        if (!backoff.sleepWithin(RENAME_PATIENCE_MILLIS)) {
          throw e;
        }
      }
    }
  }

  static Path sibling(Path file, String suffix) {
    return file.resolveSibling(file.getFileName() + suffix);
  }

  /** Makes the renames into a folder last through a power cut. */
  public static void syncNames(Path folder) {
    try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
      channel.force(true);
    } catch (IOException e) {
      // Windows cannot open a folder, and journals its renames anyway.
    }
  }
}
