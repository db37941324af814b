package dev.cartouche.benchmarks.product;

import dev.cartouche.xvfb.Xvfb;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A program that is showing on the run's display, seen only from outside. */
final class Window implements AutoCloseable {
  private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(120);
  private static final long QUIET_MILLIS = 300;
  private static final double QUIET_SHARE = 0.1;

  private final Bench bench;
  private final Process process;
  private final double launchMillis;

  /** Returns once the program's first frame is on the screen. */
  Window(Bench bench, ProcessBuilder program) throws Exception {
    this.bench = bench;
    Xvfb display = bench.display();
    await("an empty screen", 2, () -> !isLit(display));
    long began = System.nanoTime();
    process = program.redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
    await("a frame from " + program.command(), 2, () -> isLit(display) || !process.isAlive());
    launchMillis = (System.nanoTime() - began) / 1e6;
    requireAlive();
  }

  /** Returns once a game is showing a level. */
  static Window playing(Bench bench, Map.Entry<String, Integer> level) throws Exception {
    HostLog log = new HostLog(bench);
    String id = level.getKey();
    Window window =
        new Window(bench, bench.cartouche("play", id, "--level", level.getValue().toString()));
    log.awaitFirstFrame(id);
    return window;
  }

  /** Waits until the work of starting is over: the log, the covers, the spare guest. */
  void awaitQuiet() throws Exception {
    await(
        "the program to settle",
        0,
        () -> {
          double before = processorMillis();
          Thread.sleep(QUIET_MILLIS);
          return Math.abs(processorMillis() - before) < QUIET_MILLIS * QUIET_SHARE;
        });
  }

  double launchMillis() {
    return launchMillis;
  }

  /** Runs an xdotool command, in which {@code WINDOW} is this window, and returns its output. */
  List<String> send(String command) throws IOException, InterruptedException {
    String filled =
        command.contains("WINDOW")
            ? command.replace("WINDOW", send("search --onlyvisible --pid " + process.pid()).get(0))
            : command;
    return Bench.outputOf(bench.program(List.of(("xdotool " + filled).split(" "))));
  }

  /** The processor time that the program and its children have used, in steps of 10 ms. */
  double processorMillis() throws IOException {
    requireAlive();
    return family()
        .mapToLong(member -> member.info().totalCpuDuration().orElse(Duration.ZERO).toMillis())
        .sum();
  }

  Footprint footprint() throws IOException {
    requireAlive();
    return Footprint.of(family().toList());
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }

  static void await(String what, long pollMillis, Callable<Boolean> condition) throws Exception {
    long began = System.nanoTime();
    while (!condition.call()) {
      if (System.nanoTime() - began > PATIENCE_NANOS) {
        throw new IOException("Gave up waiting for " + what);
      }
      Thread.sleep(pollMillis);
    }
  }

  /** Whether a window has drawn on the middle of the screen, which is otherwise black. */
  private static boolean isLit(Xvfb display) {
    return display.rgb(display.width() / 2, display.height() / 2) != 0;
  }

  private Stream<ProcessHandle> family() {
    return Stream.concat(Stream.of(process.toHandle()), process.descendants());
  }

  private void requireAlive() throws IOException {
    if (!process.isAlive()) {
      throw new IOException("A program ended early; see benchmarks/target/programs.log");
    }
  }
}
