package dev.cartouche.benchmarks.product;

import dev.cartouche.runtime.store.Trees;
import dev.cartouche.xvfb.Xvfb;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the trials share: the checkout, scratch folders, a display, and ways to start programs. */
public final class Bench implements AutoCloseable {
  /** Each game, with a level that is among its busiest. */
  static final List<Map.Entry<String, Integer>> GAMES =
      List.of(
          Map.entry("knot", 10),
          Map.entry("sort", 200),
          Map.entry("nonogram", 54),
          Map.entry("words", 30));

  /** Floors and peers get the launcher's choice of collector and compiler. */
  private static final List<String> JAVA_OPTIONS =
      List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms32m");

  /** Runs Cartouche once, to its end. */
  public interface Launching {
    void launch() throws Exception;
  }

  private final Path root;
  private final Path scratch;
  private @Nullable Xvfb display;

  public Bench(Path root) throws IOException {
    this.root = root;
    scratch = root.resolve("benchmarks/target/scratch");
    Trees.delete(scratch);
    // However the run ends, it leaves no window or server behind.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroy)));
  }

  public Path root() {
    return root;
  }

  /** How often to repeat a measurement: as the environment's {@code ROUNDS} says, or as usual. */
  static int rounds(int usual) {
    return Integer.parseInt(System.getenv().getOrDefault("ROUNDS", String.valueOf(usual)));
  }

  /** A folder that lasts for the run. */
  public Path folder(String name) throws IOException {
    return Files.createDirectories(scratch.resolve(name));
  }

  /** The real launcher, without a checkout's look for sources to build. */
  public ProcessBuilder cartouche(String... arguments) throws IOException {
    return onDisplay(windowless(arguments));
  }

  /** The same, for a command that needs no display. */
  ProcessBuilder windowless(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(root.resolve("cartouche").toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = logged(command);
    builder.environment().put("CARTOUCHE_NO_BUILD", "1");
    builder.environment().remove("CARTOUCHE_NO_ARCHIVE");
    builder.environment().put("CARTOUCHE_DATA", folder("data").toString());
    return builder;
  }

  /**
   * Launches until the launcher has stopped recording classes for its archive, and waits for the
   * archive to be made. A command that is new to the archive is first recorded at its second
   * launch.
   */
  public void settle(Launching launching) throws Exception {
    Path archives = root.resolve("host/desktop/target/class-data");
    launching.launch();
    boolean recorded;
    do {
      long began = System.currentTimeMillis();
      launching.launch();
      recorded = hasSince(archives, ".recording", began);
      Window.await(
          "the class-data archive",
          100,
          () ->
              !hasSince(archives, ".recording", began)
                  && !hasSince(archives, "classes.new", began));
    } while (recorded);
  }

  private static boolean hasSince(Path archives, String ending, long millis) {
    return Trees.children(archives).stream()
        .flatMap(folder -> Trees.children(folder).stream())
        .anyMatch(
            file -> file.toString().endsWith(ending) && file.toFile().lastModified() >= millis);
  }

  /** A main class of this module, which can use LWJGL and the host. */
  public ProcessBuilder java(Class<?> main, String... arguments) throws IOException {
    return java(List.of(""), main, arguments);
  }

  /** The same, with only those jars on its class path whose paths hold one of some words. */
  ProcessBuilder java(List<String> libraries, Class<?> main, String... arguments)
      throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(JAVA_OPTIONS);
    command.add("-Dorg.lwjgl.librarypath=" + root.resolve("host/desktop/target/natives"));
    command.add("-cp");
    command.add(
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(path -> !path.endsWith(".jar") || libraries.stream().anyMatch(path::contains))
            .collect(Collectors.joining(File.pathSeparator)));
    command.add(main.getName());
    command.addAll(List.of(arguments));
    return program(command);
  }

  /** A program on the run's display. */
  ProcessBuilder program(List<String> command) throws IOException {
    return onDisplay(logged(command));
  }

  /** What it complains of goes to {@code target/programs.log}. */
  ProcessBuilder logged(List<String> command) {
    File log = root.resolve("benchmarks/target/programs.log").toFile();
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.appendTo(log));
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    return builder;
  }

  private ProcessBuilder onDisplay(ProcessBuilder builder) throws IOException {
    builder.environment().put("DISPLAY", display().display());
    builder.environment().remove("WAYLAND_DISPLAY");
    return builder;
  }

  /** Runs a program to its end, and returns the lines it printed. */
  static List<String> outputOf(ProcessBuilder program) throws IOException, InterruptedException {
    Process process = program.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(program.command() + " failed; see benchmarks/target/programs.log");
    }
    return output.lines().toList();
  }

  Xvfb display() throws IOException {
    if (display == null) {
      display = new Xvfb(folder("display"), "1280x1100");
    }
    return display;
  }

  @Override
  public void close() {
    if (display != null) {
      display.close();
    }
    Trees.delete(scratch);
  }
}
