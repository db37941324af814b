package dev.cartouche.desktop.author;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.FileRefusal;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the author's own Maven in a project. Closing it, from any thread, ends a run. */
final class MavenRunner implements AutoCloseable {
  /** How a run ended, and what it printed. */
  record Outcome(boolean succeeded, List<String> lines) {}

  /** A build is over before a JVM's optimising compiler has paid for itself. */
  private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8";

  private final Path project;
  private @Nullable Process running;
  private boolean closed;

  MavenRunner(Path project) {
    this.project = project;
  }

  /**
   * Waits for a quiet run.
   *
   * @throws Refusal if Maven is not installed
   */
  Outcome run(String... arguments) throws InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(File.separatorChar == '\\' ? "mvn.cmd" : "mvn");
    command.addAll(List.of("-B", "-q", "-Dstyle.color=never"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).directory(project.toFile());
    builder.environment().merge("MAVEN_OPTS", QUICK_JVM, (theirs, ours) -> ours + " " + theirs);
    Process process = start(builder.redirectErrorStream(true));
    try (InputStream output = process.getInputStream()) {
      process.getOutputStream().close();
      // Some Mavens print colour codes even in batch mode.
      String text = new String(output.readAllBytes(), UTF_8).replaceAll("\\e\\[[0-9;]*m", "");
      return new Outcome(process.waitFor() == 0, text.lines().toList());
    } catch (IOException e) {
      throw new FileRefusal("Could not read Maven's output", e);
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (running != null) {
      running.descendants().forEach(ProcessHandle::destroyForcibly);
      running.destroyForcibly();
    }
  }

  private synchronized Process start(ProcessBuilder builder) throws InterruptedException {
    if (closed) {
      throw new InterruptedException();
    }
    try {
      running = builder.start();
      return running;
    } catch (IOException e) {
      throw new Refusal("Maven was not found; install Maven 3.8 or later, with mvn on the PATH.");
    }
  }
}
