package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A private X server, with xdotool for hands and its framebuffer for eyes. */
final class Screen implements AutoCloseable {
  // Offsets in the header of an X window dump.
  private static final int WIDTH = 16;
  private static final int HEIGHT = 20;
  private static final int COLORS = 76;
  private static final int COLOR_BYTES = 12;

  private final Process server;
  private final Path framebuffer;
  private final String display;

  Screen(Path folder, String size) throws IOException {
    framebuffer = folder.resolve("Xvfb_screen0");
    List<String> command = new ArrayList<>(List.of("Xvfb", "-displayfd", "1", "-noreset"));
    command.addAll(List.of("-nolisten", "tcp", "-screen", "0", size + "x24"));
    command.addAll(List.of("-fbdir", folder.toString()));
    Path complaints = folder.resolve("Xvfb.log");
    server = new ProcessBuilder(command).redirectError(complaints.toFile()).start();
    BufferedReader announcement = server.inputReader(UTF_8);
    String number = announcement.readLine();
    assertThat(number).as("Xvfb's display; it said: %s", Files.readString(complaints)).isNotNull();
    display = ":" + number;
  }

  Launch launch(Path folder) {
    return new Launch(folder).with("DISPLAY", display);
  }

  /** Waits for the process's window, gives it the keyboard, and returns its id. */
  String focus(Process process) throws Exception {
    Object[] search = {"search", "--onlyvisible", "--pid", process.pid()};
    Await.until("the window opens", () -> !process.isAlive() || !xdotool(search).isEmpty());
    String window = xdotool(search);
    assertThat(window).as("the window").isNotEmpty();
    xdotool("windowfocus", window);
    return window;
  }

  String xdotool(Object... arguments) throws IOException, InterruptedException {
    return run("xdotool", arguments);
  }

  String run(String program, Object... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(program));
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("DISPLAY", display);
    Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output.strip();
  }

  Picture look() throws IOException {
    ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(framebuffer));
    int width = dump.getInt(WIDTH);
    int height = dump.getInt(HEIGHT);
    int[] pixels = new int[width * height];
    dump.position(dump.getInt(0) + dump.getInt(COLORS) * COLOR_BYTES);
    dump.order(ByteOrder.nativeOrder()).asIntBuffer().get(pixels);
    return new Picture(width, height, pixels);
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}
