package dev.cartouche.desktop.author;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.runtime.store.FileRefusal;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The Maven repository that has the API, the kit and the test kit. */
public final class MavenRepository {

  private MavenRepository() {}

  /** Finds it in a distribution; in a checkout, builds it if it is missing or out of date. */
  public static Path in(Path home, Consumer<String> say, Consumer<String> relay) {
    boolean checkout = Files.exists(home.resolve("pom.xml"));
    Path repository = home.resolve(checkout ? "target/repository" : "repository");
    boolean frozen = System.getenv("CARTOUCHE_NO_BUILD") != null && Files.isDirectory(repository);
    if (checkout && !frozen && isOutdated(home, repository)) {
      say.accept("Building the repository that cartridges are compiled against...");
      Path lockFile = repository.resolveSibling("repository.lock");
      try {
        Files.createDirectories(home.resolve("target"));
        try (FileChannel lock = FileChannel.open(lockFile, CREATE, WRITE);
            FileLock held = lock.lock()) {
          // Another command may have built it during the wait.
          if (isOutdated(home, repository)) {
            build(home, relay);
          }
        }
      } catch (IOException e) {
        throw new FileRefusal("Could not build the repository in " + repository, e);
      }
    }
    if (!Files.isDirectory(repository)) {
      throw new Refusal("There is no folder " + repository + "; unpack Cartouche again.");
    }
    return repository.toAbsolutePath().normalize();
  }

  /** Whether it is missing, or a module that it has was changed after it was made. */
  private static boolean isOutdated(Path home, Path repository) {
    List<Path> sources =
        Stream.of("spi", "host")
            .flatMap(part -> Trees.children(home.resolve(part)).stream())
            .filter(
                module ->
                    Files.exists(
                        repository.resolve("dev/cartouche/cartouche-" + module.getFileName())))
            .flatMap(module -> Stream.of(module.resolve("pom.xml"), module.resolve("src/main")))
            .toList();
    return sources.isEmpty()
        || FileStamps.of(sources).newest() > FileStamps.of(List.of(repository)).newest();
  }

  private static void build(Path home, Consumer<String> relay) {
    try (MavenRunner maven = new MavenRunner(home)) {
      MavenRunner.Outcome built = maven.run("-Dquick", "-pl", "dist/repository", "-am", "package");
      if (!built.succeeded()) {
        built.lines().forEach(relay);
        throw new Refusal("The repository could not be built, for the reason Maven gives above.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Refusal("The build was interrupted.");
    }
  }
}
