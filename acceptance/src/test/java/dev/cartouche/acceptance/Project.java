package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/**
 * An author's project, made by the distribution's launcher.
 *
 * @param cache Maven's, which has what this build has fetched but none of Cartouche
 */
record Project(Path folder, Path launcher, Path cache) {
  static final String VERSION = System.getProperty("cartouche.version");

  static Project create(Path work, String name) throws Exception {
    Path home = work.resolve("Cartouche here");
    Path built = Launch.ROOT.resolve("dist/target/cartouche-" + VERSION + ".tar.gz");
    Files.createDirectory(home);
    run(home, List.of("tar", "-xzf", built.toString(), "--strip-components=1"));
    Path launcher = home.resolve(OS.WINDOWS.isCurrentOs() ? "cartouche.cmd" : "cartouche");
    Path cache = Files.createDirectory(work.resolve("m2"));
    try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
      for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
        Files.createSymbolicLink(cache.resolve(group.getFileName()), group);
      }
    }
    Project project = new Project(work.resolve(name), launcher, cache);
    Launch.Result made = project.cartouche(new Launch(work)).run("new", name);
    assertThat(made.exit()).as(made.err()).isZero();
    return project;
  }

  Launch cartouche(Launch launch) {
    return launch
        .launcher(launcher)
        .with("CARTOUCHE_NO_ARCHIVE", "1")
        .with("MAVEN_OPTS", "-Dmaven.repo.local=" + cache);
  }

  void maven(String goal) throws Exception {
    List<String> command = new ArrayList<>(List.of(OS.WINDOWS.isCurrentOs() ? "mvn.cmd" : "mvn"));
    command.addAll(List.of("-B", "-q", "-Dmaven.repo.local=" + cache, goal));
    run(folder, command);
  }

  void edit(String file, String from, String to) throws IOException {
    String text = Files.readString(folder.resolve(file));
    assertThat(text).contains(from);
    Files.writeString(folder.resolve(file), text.replace(from, to));
  }

  private static void run(Path folder, List<String> command) throws Exception {
    Path log = Files.createTempFile(folder.getParent(), "output", ".txt");
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
    int exit = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
    assertThat(exit).as(Files.readString(log)).isZero();
  }
}
