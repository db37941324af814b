package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.xvfb.Xvfb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A private X server, with xdotool for hands and its framebuffer for eyes. */
final class Screen implements AutoCloseable {
  private final Xvfb server;

  Screen(Path folder, String size) throws IOException {
    server = new Xvfb(folder, size);
  }

  Launch launch(Path folder) {
    return new Launch(folder).with("DISPLAY", server.display());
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
    builder.environment().put("DISPLAY", server.display());
    Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output.strip();
  }

  Picture look() {
    return new Picture(server.width(), server.height(), server.pixels());
  }

  @Override
  public void close() {
    server.close();
  }
}
