package dev.cartouche.guest;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Ends the processes that a cartridge started. */
public final class ChildProcesses {
  /** Set in a guest's environment to a value of its own, which its descendants inherit. */
  public static final String MARK = "CARTOUCHE_GUEST";

  private ChildProcesses() {}

  /** Ends a guest's descendants and, on Linux, those that have lost their parent too. */
  public static void end(ProcessHandle guest, @Nullable String mark) {
    guest.descendants().forEach(ProcessHandle::destroyForcibly);
    if (mark != null && Files.isDirectory(Path.of("/proc/self"))) {
      ProcessHandle.allProcesses()
          .filter(process -> process.pid() != guest.pid() && isMarked(process, mark))
          .forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static boolean isMarked(ProcessHandle process, String mark) {
    try {
      return Files.readString(
              Path.of("/proc/" + process.pid() + "/environ"), StandardCharsets.ISO_8859_1)
          .contains(MARK + "=" + mark + "\0");
    } catch (IOException goneOrNotOurs) {
      return false;
    }
  }
}
