package dev.cartouche.xvfb;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A private X server, whose screen can be read without asking any program on it. */
public final class Xvfb implements AutoCloseable {
  // Places in the header of an X window dump, the form in which Xvfb keeps its screen.
  private static final int HEADER_SIZE = 0;
  private static final int WIDTH = 16;
  private static final int HEIGHT = 20;
  private static final int PALETTE_ENTRIES = 76;
  private static final int PALETTE_ENTRY_SIZE = 12;

  private final Process server;
  private final String display;
  private final ByteBuffer dump;
  private final IntBuffer pixels;

  /** Starts a black screen of a size such as {@code 540x960}. Its files go in the folder. */
  public Xvfb(Path folder, String size) throws IOException {
    List<String> command = new ArrayList<>(List.of("Xvfb", "-displayfd", "1", "-noreset"));
    command.addAll(List.of("-nolisten", "tcp", "-nocursor", "-br"));
    command.addAll(List.of("-screen", "0", size + "x24", "-fbdir", folder.toString()));
    Path log = folder.resolve("Xvfb.log");
    server = new ProcessBuilder(command).redirectError(log.toFile()).start();
    String number = server.inputReader().readLine();
    if (number == null) {
      throw new IOException("Xvfb did not start: " + Files.readString(log));
    }
    display = ":" + number;
    try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
      dump = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
    }
    int start = dump.getInt(HEADER_SIZE) + dump.getInt(PALETTE_ENTRIES) * PALETTE_ENTRY_SIZE;
    pixels = dump.duplicate().position(start).order(ByteOrder.nativeOrder()).asIntBuffer();
  }

  /** The value for {@code DISPLAY}. */
  public String display() {
    return display;
  }

  public int width() {
    return dump.getInt(WIDTH);
  }

  public int height() {
    return dump.getInt(HEIGHT);
  }

  /** One pixel as it is now, as {@code 0xRRGGBB}. */
  public int rgb(int x, int y) {
    return pixels.get(y * width() + x) & 0xffffff;
  }

  /** A copy of the screen, row by row. The top byte of each pixel means nothing. */
  public int[] pixels() {
    int[] copy = new int[width() * height()];
    pixels.get(0, copy);
    return copy;
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}
