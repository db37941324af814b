package dev.cartouche.desktop.cli;

import dev.cartouche.core.text.SafeText;
import dev.cartouche.desktop.launch.MessageBox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells the player why Cartouche is ending: in a message box too, if no terminal would show it. */
final class FatalError {
  // Kinds of file, in the mode that stat gives.
  private static final int KIND = 0xf000;
  private static final int PIPE = 0x1000;
  private static final int DEVICE = 0x2000;

  private FatalError() {}

  /** {@code windowed} is whether the command was one that a desktop's icon starts. */
  static void report(String sentence, boolean windowed) {
    Terminal.say(sentence);
    if (needsBox(windowed)) {
      MessageBox.open(SafeText.escaped(sentence));
    }
  }

  private static boolean needsBox(boolean windowed) {
    String system = System.getProperty("os.name");
    if (system.startsWith("Windows")) {
      // A console may close as the process ends, and the image has none.
      return windowed || System.getProperty("jpackage.app-path") != null;
    }
    boolean hasScreen = system.startsWith("Mac") || System.getenv("DISPLAY") != null;
    return windowed && hasScreen && !isRead(Path.of("/dev/fd/2"));
  }

  /** Whether it is a terminal or a pipe. A desktop gives a log's file or socket, or nothing. */
  private static boolean isRead(Path stream) {
    try {
      int kind = (Integer) Files.getAttribute(stream, "unix:mode") & KIND;
      return kind == PIPE
          || (kind == DEVICE && !deviceOf(stream).equals(deviceOf(Path.of("/dev/null"))));
    } catch (IOException closed) {
      return false;
    }
  }

  private static Object deviceOf(Path file) throws IOException {
    return Files.getAttribute(file, "unix:rdev");
  }
}
