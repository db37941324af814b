package dev.cartouche.desktop.author;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Scratch;
import dev.cartouche.runtime.store.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Builds a project, and builds it again whenever its files change, on a thread of its own. */
final class ProjectBuilder implements AutoCloseable {
  /**
   * How things stand.
   *
   * @param jar the last build that could be played
   * @param problems with the latest build that has finished
   */
  record Status(boolean building, Optional<Jar> jar, List<BuildProblem> problems) {}

  private static final long POLL_MILLIS = 150;

  private final Path project;
  private final Scratch scratch;
  private final MavenRunner maven;
  private final Consumer<String> relay;
  private final Thread thread = new Thread(this::watch, "builder");
  private volatile Status status = new Status(true, Optional.empty(), List.of());
  private int builds;
  private Optional<QuickCompiler> quickCompiler = Optional.empty();

  /** All but the code, as it was when the quick compiler was proved. */
  private FileStamps proven = FileStamps.of(List.of());

  ProjectBuilder(Path project, Folders folders, Consumer<String> relay) {
    this.project = project;
    this.relay = relay;
    maven = new MavenRunner(project);
    scratch = Scratch.open(folders);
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
    scratch.close();
  }

  private void watch() {
    try {
      FileStamps built = sources();
      build(built);
      for (FileStamps before = built; true; Thread.sleep(POLL_MILLIS)) {
        FileStamps now = sources();
        // The same twice running, so that "save all" makes one build.
        if (now.equals(before) && !now.equals(built)) {
          built = now;
          build(now);
        }
        before = now;
      }
    } catch (InterruptedException closed) {
      // The window has gone.
    }
  }

  private FileStamps sources() {
    return FileStamps.of(List.of(project.resolve("pom.xml"), project.resolve("src/main")));
  }

  private void build(FileStamps sources) throws InterruptedException {
    status = new Status(true, status.jar(), status.problems());
    Path code = project.resolve("src/main/java");
    FileStamps rest =
        sources.without(
            file ->
                file.startsWith(code)
                    && file.toString().endsWith(".java")
                    && !file.endsWith("module-info.java"));
    List<BuildProblem> problems;
    try {
      if (rest.equals(proven) && quickCompiler.isPresent()) {
        Path jar = nextJar();
        if (quickCompiler.get().build(jar)) {
          publish(jar, "The jar");
          return;
        }
      }
      MavenRunner.Outcome outcome = maven.run("-Dmaven.test.skip=true", "package");
      if (outcome.succeeded()) {
        quickCompiler = QuickCompiler.prove(code, collect(), scratch.folder().resolve("quick"));
        proven = rest;
        return;
      }
      problems = BuildProblem.in(outcome.lines());
      if (problems.get(0).source().isEmpty()) {
        outcome.lines().forEach(relay);
      }
    } catch (Refusal refusal) {
      problems = List.of(new BuildProblem("The build", refusal.getMessage(), ""));
    }
    if (Thread.interrupted()) {
      throw new InterruptedException();
    }
    status = new Status(false, status.jar(), problems);
  }

  /** Publishes a copy of Maven's jar, since its next build deletes the original. */
  private Path collect() {
    File newest =
        Trees.children(project.resolve("target")).stream()
            .map(Path::toFile)
            .filter(file -> file.getName().matches(".*(?<!-sources|-javadoc|-tests)\\.jar"))
            .max(Comparator.comparingLong(File::lastModified))
            .orElseThrow(() -> new Refusal("Maven left no jar in target."));
    try {
      Path copy = Files.copy(newest.toPath(), nextJar());
      publish(copy, newest.getName());
      return copy;
    } catch (IOException e) {
      throw new FileRefusal("Could not copy " + newest, e);
    }
  }

  private void publish(Path file, String name) {
    Jar jar = Jar.inspect(file);
    if (!jar.isSound()) {
      throw new Refusal(name + " was refused. " + jar.problem());
    }
    status = new Status(false, Optional.of(jar), List.of());
  }

  /** Clears away all but the build that is being played. */
  private Path nextJar() {
    Optional<Path> playing = status.jar().map(Jar::file);
    Trees.children(scratch.folder()).stream()
        .filter(old -> old.toString().endsWith(".jar") && !playing.equals(Optional.of(old)))
        .forEach(Trees::delete);
    return scratch.folder().resolve(++builds + ".jar");
  }
}
