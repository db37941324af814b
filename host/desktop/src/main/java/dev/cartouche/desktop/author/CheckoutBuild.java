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

/**
 * A part that a distribution ships, and that a checkout builds only when a command needs it.
 *
 * @param name what the player is told is being built
 * @param project its Maven module
 * @param output the folder that the build fills
 * @param copyOf where, from home, the build puts a module that it uses, with {@code %s} for its
 *     name
 */
record CheckoutBuild(Path home, String name, String project, Path output, String copyOf) {
  static boolean isCheckout(Path home) {
    return Files.exists(home.resolve("pom.xml"));
  }

  static boolean isForbidden() {
    return System.getenv("CARTOUCHE_NO_BUILD") != null;
  }

  /** Builds it if it is missing or, unless building is forbidden, out of date. */
  void refresh(Runnable announce, Consumer<String> relay) {
    if ((isForbidden() && Files.isDirectory(output)) || !isOutdated()) {
      return;
    }
    announce.run();
    try {
      // One lock for all the parts, since their builds share modules.
      Path lockFile = Files.createDirectories(home.resolve("target")).resolve("parts.lock");
      try (FileChannel lock = FileChannel.open(lockFile, CREATE, WRITE);
          FileLock held = lock.lock()) {
        // Another command may have built it during the wait.
        if (isOutdated()) {
          long start = System.currentTimeMillis();
          build(relay);
          // Maven leaves a jar alone if its content is the same, however new the sources are.
          Files.writeString(mark(), "").toFile().setLastModified(start);
        }
      }
    } catch (IOException e) {
      throw new FileRefusal("Could not build the " + name + " in " + output, e);
    }
  }

  /** Whether it is missing, or a module that it has was changed after it was made. */
  private boolean isOutdated() {
    List<Path> sources =
        Stream.of("spi", "host")
            .flatMap(part -> Trees.children(home.resolve(part)).stream())
            .filter(
                module ->
                    Files.exists(
                        home.resolve(copyOf.replace("%s", module.getFileName().toString()))))
            .flatMap(module -> Stream.of(module.resolve("pom.xml"), module.resolve("src/main")))
            .toList();
    return sources.isEmpty()
        || !Files.isDirectory(output)
        || FileStamps.of(sources).newest() > FileStamps.of(List.of(output, mark())).newest();
  }

  private Path mark() {
    return home.resolve("target").resolve(name + ".built");
  }

  private void build(Consumer<String> relay) {
    try (MavenRunner maven = new MavenRunner(home)) {
      MavenRunner.Outcome built = maven.run("-Dquick", "-pl", project, "-am", "package");
      if (!built.succeeded()) {
        built.lines().forEach(relay);
        throw new Refusal("The " + name + " could not be built, for the reason Maven gives above.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Refusal("The build was interrupted.");
    }
  }
}
