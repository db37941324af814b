package dev.cartouche.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.condition.OS;

/**
 * A launcher run as a player would run it, cut off from this machine's display, sound and saves.
 */
final class Launch {
  static final Path ROOT = Path.of(System.getProperty("cartouche.root"));
  static final Path KNOT = ROOT.resolve("cartridge-knot/target/cartridge-knot.jar");

  /** How a run ended. */
  record Result(int exit, String out, String err) {
    /** Standard error, less what Java itself says of the properties it was given. */
    List<String> complaints() {
      return err.lines()
          .filter(line -> !line.startsWith("Picked up JAVA_TOOL_OPTIONS"))
          .filter(line -> !line.startsWith("WARNING: java.io.tmpdir"))
          .toList();
    }
  }

  /** A run in progress. Closing it kills whatever is left of it. */
  record Running(Process process, Path out, Path err) implements AutoCloseable {
    void send(String lines) throws IOException {
      process.getOutputStream().write(lines.getBytes(UTF_8));
      process.getOutputStream().flush();
    }

    Result finish() throws IOException, InterruptedException {
      return finish(Await.PATIENCE);
    }

    Result finish(Duration patience) throws IOException, InterruptedException {
      process.getOutputStream().close();
      assertThat(process.waitFor(patience.toSeconds(), TimeUnit.SECONDS))
          .as("the process ended")
          .isTrue();
      return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    @Override
    public void close() {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
  }

  private final ProcessBuilder builder = new ProcessBuilder();
  private final Path folder;
  private Path launcher = ROOT.resolve(OS.WINDOWS.isCurrentOs() ? "cartouche.cmd" : "cartouche");
  private String input = "";

  /** Runs in the folder, with its data in {@code data} there. */
  Launch(Path folder) {
    this.folder = folder;
    builder.directory(folder.toFile());
    without("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEO_DRIVER", "SDL_VIDEODRIVER");
    without("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");
    with("JAVA_HOME", System.getProperty("java.home"));
    with("CARTOUCHE_NO_BUILD", "1");
    with("CARTOUCHE_DATA", folder.resolve("data"));
    with("SDL_AUDIO_DRIVER", "dummy");
    // Compiling is slow, so all tests and all runs share what has been compiled.
    builder
        .environment()
        .putIfAbsent("CARTOUCHE_EXPORT_CACHE", ROOT.resolve("target/export-cache").toString());
  }

  Launch launcher(Path other) {
    launcher = other;
    return this;
  }

  Launch with(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  /**
   * Sets system properties, each {@code name=value}, in the host. A confined guest gets only the
   * locale's.
   */
  Launch properties(String... properties) {
    return with("JAVA_TOOL_OPTIONS", "\"-D" + String.join("\" \"-D", properties) + "\"");
  }

  Launch without(String... variables) {
    List.of(variables).forEach(builder.environment()::remove);
    return this;
  }

  /** Sets standard input to these lines. */
  Launch reading(String... lines) {
    input = String.join("\n", lines) + "\n";
    return this;
  }

  Result run(Object... arguments) throws IOException, InterruptedException {
    Path in = Files.writeString(Files.createTempFile(folder, "in", ".txt"), input);
    builder.redirectInput(in.toFile());
    try (Running running = spawn(arguments)) {
      return running.finish();
    }
  }

  /** Starts it with standard input left open. */
  Running start(Object... arguments) throws IOException {
    builder.redirectInput(ProcessBuilder.Redirect.PIPE);
    return spawn(arguments);
  }

  private Running spawn(Object... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    Path out = Files.createTempFile(folder, "out", ".txt");
    Path err = Files.createTempFile(folder, "err", ".txt");
    builder.command(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    return new Running(builder.start(), out, err);
  }
}
