package dev.cartouche.desktop.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/**
 * The small files beside a class-data archive that decide which launches are recorded. A launcher
 * reads no arguments: it records unless it finds {@code settled}, which the archiver writes after a
 * launch that brought nothing new, and the host deletes for a command that has never had one.
 */
public final class ClassDataMarks {
  private static final String SETTLED = "settled";

  /** The name shared by the commands that are not worth an archive each. */
  public static final String OTHER = "other";

  private ClassDataMarks() {}

  /** Called by the host as a command starts. */
  public static void note(String command) {
    String folder = System.getProperty("cartouche.classData");
    String recording = System.getProperty("cartouche.recording");
    if (recording != null) {
      try {
        Files.write(commandFileOf(Path.of(recording)), command.getBytes(UTF_8));
      } catch (IOException | InvalidPathException unwritable) {
        // Nor could the recording be written, and the launch goes on without it.
      }
    } else if (folder != null && !new File(folder, markOf(command)).exists()) {
      new File(folder, SETTLED).delete();
    }
  }

  /** Notes that a recorded launch brought nothing new. */
  static void settle(Path recording) throws IOException {
    Path named = commandFileOf(recording);
    String command = Files.exists(named) ? Files.readString(named) : OTHER;
    Files.writeString(recording.resolveSibling(markOf(command)), "");
    Files.writeString(recording.resolveSibling(SETTLED), "");
  }

  static Path commandFileOf(Path recording) {
    return recording.resolveSibling(String.valueOf(recording.getFileName()).concat(".command"));
  }

  private static String markOf(String command) {
    // Not with +, whose first use takes milliseconds to link.
    return command.concat("." + SETTLED);
  }
}
