package dev.cartouche.runtime.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Keeps two hosts from writing the same files. The system frees it if its holder dies. */
public final class Lock implements AutoCloseable {
  /**
   * On POSIX, closing any channel to a file frees this process's lock on it: never open a second.
   */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path file;
  private final FileChannel channel;

  private Lock(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** The lock, or null if someone else has it. */
  public static @Nullable Lock tryTake(Path file) throws IOException {
    Path real =
        Files.createDirectories(file.toAbsolutePath().getParent())
            .toRealPath()
            .resolve(file.getFileName());
    if (!HELD.add(real)) {
      return null;
    }
    FileChannel channel = null;
    boolean taken = false;
    try {
      channel = FileChannel.open(real, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      taken = channel.tryLock() != null;
      return taken ? new Lock(real, channel) : null;
    } finally {
      if (!taken) {
        release(real, channel);
      }
    }
  }

  /** For locks that are only ever held for a moment. */
  public static Lock await(Path file) throws IOException {
    for (int tries = 0; tries < 500; tries++) {
      Lock lock = tryTake(file);
      if (lock != null) {
        return lock;
      }
      LockSupport.parkNanos(10_000_000);
    }
    throw new IOException("another Cartouche is holding " + file);
  }

  @Override
  public void close() {
    release(file, channel);
  }

  private static void release(Path file, @Nullable FileChannel channel) {
    try {
      if (channel != null) {
        channel.close();
      }
    } catch (IOException e) {
      System.getLogger("dev.cartouche.runtime.store")
          .log(System.Logger.Level.WARNING, "Could not unlock " + file, e);
    } finally {
      HELD.remove(file);
    }
  }
}
