package dev.cartouche.desktop.author;

import dev.cartouche.runtime.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds a project, and builds it again whenever its files change, on a thread of its own. */
final class Builder implements AutoCloseable {
  /**
   * How things stand.
   *
   * @param jar the last build that could be played
   * @param problems with the latest build that has finished
   */
  record Status(boolean building, Optional<Jar> jar, List<Problem> problems) {}

  private static final long POLL_MILLIS = 150;

  private final Path project;
  private final Path copies;
  private final Maven maven;
  private final Consumer<String> relay;
  private final Thread thread = new Thread(this::watch, "builder");
  private volatile Status status = new Status(true, Optional.empty(), List.of());
  private int builds;

  Builder(Path project, Consumer<String> relay) {
    this.project = project;
    this.relay = relay;
    maven = new Maven(project);
    try {
      copies = Files.createTempDirectory("cartouche-dev");
    } catch (IOException e) {
      throw new Refusal("Could not make a folder for the builds", e);
    }
    thread.setDaemon(true);
  }

  void start() {
    thread.start();
  }

  Status status() {
    return status;
  }

  @Override
  public void close() {
    thread.interrupt();
    maven.close();
    filesIn(copies).forEach(File::delete);
    copies.toFile().delete();
  }

  private void watch() {
    try {
      Snapshot built = sources();
      build();
      for (Snapshot before = built; true; Thread.sleep(POLL_MILLIS)) {
        Snapshot now = sources();
        // The same twice running, so that "save all" makes one build.
        if (now.equals(before) && !now.equals(built)) {
          built = now;
          build();
        }
        before = now;
      }
    } catch (InterruptedException closed) {
      // The window has gone.
    }
  }

  private Snapshot sources() {
    return Snapshot.of(List.of(project.resolve("pom.xml"), project.resolve("src/main")));
  }

  private void build() throws InterruptedException {
    status = new Status(true, status.jar(), status.problems());
    List<Problem> problems;
    try {
      Maven.Outcome outcome = maven.run("-Dmaven.test.skip=true", "package");
      if (outcome.succeeded()) {
        status = new Status(false, Optional.of(collect()), List.of());
        return;
      }
      problems = Problem.in(outcome.lines());
      if (problems.get(0).source().isEmpty()) {
        outcome.lines().forEach(relay);
      }
    } catch (Refusal refusal) {
      problems = List.of(new Problem("The build", refusal.getMessage(), ""));
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    status = new Status(false, status.jar(), problems);
  }

  /** Takes a copy of the jar, since the next build deletes it. */
  private Jar collect() {
    File newest =
        filesIn(project.resolve("target"))
            .filter(file -> file.getName().matches(".*(?<!-sources|-javadoc|-tests)\\.jar"))
            .max(Comparator.comparingLong(File::lastModified))
            .orElseThrow(() -> new Refusal("Maven left no jar in target."));
    try {
      Path keep = status.jar().map(Jar::file).orElse(copies);
      filesIn(copies).filter(old -> !old.toPath().equals(keep)).forEach(File::delete);
      Jar jar = Jar.inspect(Files.copy(newest.toPath(), copies.resolve(++builds + ".jar")));
      if (!jar.isSound()) {
        throw new Refusal(newest.getName() + " was refused. " + jar.problem());
      }
      return jar;
    } catch (IOException e) {
      throw new Refusal("Could not copy " + newest, e);
    }
  }

  private static Stream<File> filesIn(Path folder) {
    return Stream.ofNullable(folder.toFile().listFiles()).flatMap(Stream::of);
  }
}
