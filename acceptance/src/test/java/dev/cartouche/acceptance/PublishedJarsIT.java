package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The jars that the distribution holds. */
class PublishedJarsIT {
  private static final String VERSION = System.getProperty("cartouche.version");
  private static final String DISTRIBUTION = "dist/target/cartouche-" + VERSION;

  @Test
  void theTestKitBringsNoClassThatAnAuthorsLibraryCouldHave() throws IOException {
    Path jar =
        Launch.ROOT.resolve(
            "target/repository/dev/cartouche/cartouche-testkit/%1$s/cartouche-testkit-%1$s.jar"
                .formatted(VERSION));

    try (ZipFile zip = new ZipFile(jar.toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .contains("dev/cartouche/testkit/Player.class")
          .allMatch(name -> name.startsWith("dev/cartouche/"));
    }
  }

  @Tag("soak")
  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "copies with sh and tar")
  void anotherBuildElsewhereGivesTheSameJars(@TempDir Path copy) throws Exception {
    String build =
        "tar -C \"$0\" -cf - --exclude=target --exclude=.git --exclude=node_modules . | tar -xmf -"
            + " && mvn -B -q -o -Dquick -Dmaven.repo.local=\"$1\" -pl dist -am package";
    Launch shell = new Launch(copy).launcher(Path.of("env")).with("TZ", "Asia/Tokyo");
    try (Running running =
        shell.start("sh", "-c", build, Launch.ROOT, System.getProperty("localRepository"))) {
      Result result = running.finish(Duration.ofMinutes(15));
      assertThat(result.exit()).as(result.out() + result.err()).isZero();
    }

    List<Path> jars;
    try (Stream<Path> files = Files.walk(copy.resolve(DISTRIBUTION))) {
      jars = files.filter(file -> file.toString().endsWith(".jar")).map(copy::relativize).toList();
    }
    assertThat(jars).hasSizeGreaterThan(30);
    assertThat(jars)
        .filteredOn(jar -> differ(copy.resolve(jar), Launch.ROOT.resolve(jar)))
        .isEmpty();
  }

  private static boolean differ(Path first, Path second) {
    try {
      return Files.mismatch(first, second) >= 0;
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }
}
