package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.runtime.store.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What earlier releases wrote, or were built against, must work for ever. Never edit those files.
 */
class ReleasedIT {
  static final Path RELEASES = Launch.ROOT.resolve("acceptance/src/test/released");

  @TempDir private Path folder;

  static List<Path> releases() {
    return Trees.children(RELEASES).stream().sorted().toList();
  }

  static Stream<Path> scripts() {
    return releases().stream()
        .flatMap(release -> Trees.children(release).stream())
        .filter(file -> file.toString().endsWith(".script"))
        .sorted();
  }

  static void copyData(Path release, Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(release.resolve("data"))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(release.relativize(file).toString()));
      }
    }
  }

  /** A script is named after its game, or after the shelf, and expects all that the save held. */
  @ParameterizedTest
  @MethodSource("scripts")
  void savesAndSettingsOpenWhole(Path script) throws Exception {
    copyData(script.getParent(), folder);
    String name = script.getFileName().toString().replace(".script", "");
    Launch launch = new Launch(folder);

    Result result =
        name.equals("shelf")
            ? launch.run("run", "--script", script)
            : launch.run("run", name, "--script", script);

    assertThat(result).isEqualTo(new Result(0, "", ""));
    assertThat(folder.resolve("data/saves").toFile().list())
        .noneMatch(file -> file.contains("damaged"));
  }
}
