package dev.cartouche.runtime.machine;

import dev.cartouche.guest.wire.Input;
import dev.cartouche.runtime.Refusal;
import dev.cartouche.runtime.text.Plain;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads the files that a player gives to a game. */
final class OpenedFiles {
  private static final int LARGEST = 8 << 20;

  private OpenedFiles() {}

  static Input.File read(Path file) {
    String shown = Plain.line(file.toString(), 300);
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
      throw new Refusal("Could not open " + shown, e);
    }
  }
}
