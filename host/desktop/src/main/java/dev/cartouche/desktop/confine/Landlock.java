package dev.cartouche.desktop.confine;

import static org.lwjgl.system.MemoryUtil.memAddress;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.system.MemoryStack;

/**
 * A Landlock ruleset, which denies all that the kernel's version can deny except the reading that
 * it is told to allow. The numbers and layouts are those of {@code linux/landlock.h}.
 */
final class Landlock implements AutoCloseable {
  private static final int CREATE_RULESET = 444;
  private static final int ADD_RULE = 445;
  private static final int RESTRICT_SELF = 446;

  private static final int CREATE_RULESET_VERSION = 1;
  private static final int RULE_PATH_BENEATH = 1;
  private static final int O_PATH = 0x200000;

  private static final long EXECUTE = 1;
  private static final long READ_FILE = 1 << 2;
  private static final long READ_DIR = 1 << 3;

  private final int ruleset;

  Landlock(int abi) throws IOException {
    // Thirteen rights came first, then REFER, TRUNCATE, IOCTL_DEV and RESOLVE_UNIX.
    int fileRights = abi >= 9 ? 17 : abi >= 5 ? 16 : abi >= 3 ? 15 : abi >= 2 ? 14 : 13;
    // Binding and connecting, for TCP and then for UDP.
    int networkRights = abi >= 10 ? 4 : abi >= 4 ? 2 : 0;
    // Abstract sockets and signals.
    int scopes = abi >= 6 ? 2 : 0;
    try (MemoryStack stack = MemoryStack.stackPush()) {
      // An older kernel accepts the fields that it does not know, as long as they are zero.
      long handled = memAddress(stack.longs(bits(fileRights), bits(networkRights), bits(scopes)));
      ruleset = Libc.syscall("landlock_create_ruleset", CREATE_RULESET, handled, 3 * Long.BYTES);
    }
  }

  /** The kernel's version of Landlock. Throws if it has none, or has it turned off. */
  static int abi() throws IOException {
    return Libc.syscall("landlock_create_ruleset", CREATE_RULESET, 0, 0, CREATE_RULESET_VERSION);
  }

  /** A file, or all that is in a folder. Links are followed, and what is missing is passed over. */
  void allowReading(Path path) throws IOException {
    allow(path, READ_FILE);
  }

  void allowRunning(Path path) throws IOException {
    allow(path, READ_FILE | EXECUTE);
  }

  /** Holds the calling thread, and all that it starts, to the rules for good. */
  void restrictThisThread() throws IOException {
    Libc.syscall("landlock_restrict_self", RESTRICT_SELF, ruleset);
  }

  @Override
  public void close() throws IOException {
    Libc.call("close", ruleset);
  }

  private void allow(Path path, long rights) throws IOException {
    if (!path.toFile().exists()) {
      return;
    }
    try (MemoryStack stack = MemoryStack.stackPush()) {
      int file = Libc.call("open", Libc.string(stack, path.toString()), O_PATH | Libc.O_CLOEXEC);
      try {
        ByteBuffer rule = stack.malloc(Long.BYTES + Integer.BYTES);
        rule.putLong(Files.isDirectory(path) ? rights | READ_DIR : rights).putInt(file).flip();
        Libc.syscall("landlock_add_rule", ADD_RULE, ruleset, RULE_PATH_BENEATH, memAddress(rule));
      } finally {
        Libc.call("close", file);
      }
    }
  }

  private static long bits(int count) {
    return (1L << count) - 1;
  }
}
