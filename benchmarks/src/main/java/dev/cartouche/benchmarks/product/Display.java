package dev.cartouche.benchmarks.product;

import java.io.IOException;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Objects;

/** An X server of the run's own, whose screen can be read without asking any program on it. */
final class Display implements AutoCloseable {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 1100;

  // Places in the header of an X window dump, the form in which Xvfb keeps its screen.
  private static final int HEADER_SIZE = 0;
  private static final int LINE_SIZE = 48;
  private static final int PALETTE_ENTRIES = 76;
  private static final int PALETTE_ENTRY_SIZE = 12;

  private final Process server;
  private final String name;
  private final MappedByteBuffer screen;

  Display(Path folder) throws IOException {
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor",
                "-br",
                "-screen",
                "0",
                WIDTH + "x" + HEIGHT + "x24",
                "-fbdir",
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    name = ":" + Objects.requireNonNull(server.inputReader().readLine(), "Xvfb did not start");
    try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
      screen = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
    }
  }

  String name() {
    return name;
  }

  /** Whether a window has drawn on the middle of the screen, which is otherwise black. */
  boolean isLit() {
    int pixels = screen.getInt(HEADER_SIZE) + screen.getInt(PALETTE_ENTRIES) * PALETTE_ENTRY_SIZE;
    int middle = pixels + HEIGHT / 2 * screen.getInt(LINE_SIZE) + WIDTH / 2 * Integer.BYTES;
    return (screen.get(middle) | screen.get(middle + 1) | screen.get(middle + 2)) != 0;
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}
