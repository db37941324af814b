package probe;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Writes its second argument into the file that its first names, and exits with 3. */
public final class ProbeTool implements ToolProvider {
  public ProbeTool() {}

  @Override
  public String name() {
    return "probe";
  }

  @Override
  public int run(PrintWriter out, PrintWriter err, String... arguments) {
    try {
      Files.writeString(Path.of(arguments[0]), arguments[1]);
      return 3;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
