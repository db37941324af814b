package dev.cartouche.runtime.store;

import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.text.Refusal;
import dev.cartouche.core.text.SafeText;
import dev.cartouche.core.wire.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of the player's, on this computer. */
public record DiskFile(Path path) implements PickedFile {
  private static final int LARGEST = 8 << 20;

  @Override
  public String name() {
    return String.valueOf(path.getFileName());
  }

  @Override
  public String location() {
    return path.toString();
  }

  @Override
  public Input.File read() {
    String shown = SafeText.line(location(), 300);
    if (Files.exists(path) && !Files.isRegularFile(path)) {
      throw new Refusal(shown + " is not a file.");
    }
    try (InputStream in = Files.newInputStream(path)) {
      byte[] bytes = in.readNBytes(LARGEST + 1);
      if (bytes.length > LARGEST) {
        throw new Refusal(shown + " is larger than the limit of 8 MiB.");
      }
      return new Input.File(name(), bytes);
    } catch (IOException e) {
      throw new FileRefusal("Could not open " + shown, e);
    }
  }
}
