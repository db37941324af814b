package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The three ways to get Cartouche, and the repository that authors get with it. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc, and mounts")
class DistributionIT {
  private static final String VERSION = System.getProperty("cartouche.version");
  private static final String NAME = "cartouche-" + VERSION;
  private static final Path BUILT = Launch.ROOT.resolve("dist/target");
  private static final Path ZIP = BUILT.resolve(NAME + ".zip");

  /** It names no repository but the distribution's, and takes plugins from this machine's cache. */
  private static final String OUTSIDE_POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>outside</groupId><artifactId>game</artifactId><version>1</version>
        <repositories><repository><id>central</id><url>%1$s</url>
          <releases><checksumPolicy>fail</checksumPolicy></releases></repository></repositories>
        <pluginRepositories><pluginRepository><id>cache</id><url>%2$s</url>
          <releases><checksumPolicy>ignore</checksumPolicy></releases></pluginRepository></pluginRepositories>
        <dependencies>
          <dependency><groupId>dev.cartouche</groupId><artifactId>cartouche-kit</artifactId><version>%3$s</version></dependency>
          <dependency><groupId>dev.cartouche</groupId><artifactId>cartouche-testkit</artifactId><version>%3$s</version></dependency>
        </dependencies>
      </project>
      """;

  @TempDir private Path folder;
  private Path games;

  @BeforeAll
  static void theDistributionIsBuilt() {
    assertThat(ZIP).as("built by the dist module: add it to -pl").exists();
  }

  @BeforeEach
  void makeRoom() throws IOException {
    games = Files.createDirectory(folder.resolve("my games")).toRealPath();
  }

  @Test
  void theArchiveHoldsEveryPart() throws IOException {
    List<String> names;
    try (ZipFile zip = new ZipFile(ZIP.toFile())) {
      names = zip.stream().map(ZipEntry::getName).map(n -> n.replace(NAME + "/", "")).toList();
    }

    assertThat(names)
        .contains(
            "cartouche.cmd",
            "LICENSE",
            "NOTICE",
            "lib/export/cartouche-export.jar",
            "docs/command-line.md",
            "docs/javadoc/kit/index.html");
    assertThat(names).anyMatch(name -> name.matches("themes/.+\\.json"));
    assertThat(names)
        .filteredOn(name -> name.matches("plugins/.+"))
        .hasSize(4)
        .allMatch(name -> name.endsWith(".jar"));
    for (String licence :
        List.of(
            "BSD-3-Clause",
            "Fredoka",
            "Nunito",
            "MPLUSRounded1c",
            "LGPL-2.0",
            "LWJGL",
            "MPL-2.0",
            "Unicode",
            "SCOWL",
            "WordNet",
            "zlib")) {
      assertThat(names).contains("licenses/" + licence + ".txt");
    }
    for (String system : List.of("linux", "macos", "windows")) {
      for (String processor : List.of("x64", "arm64")) {
        String library = "lib/natives/" + system + "/" + processor + "/.+\\.(so|dylib|dll)";
        assertThat(names).filteredOn(name -> name.matches(library)).as(library).hasSize(3);
      }
    }
    for (String artifact : List.of("cartouche-api", "cartouche-kit", "cartouche-testkit")) {
      String stem = "repository/dev/cartouche/%1$s/%2$s/%1$s-%2$s".formatted(artifact, VERSION);
      assertThat(names)
          .contains(stem + ".pom", stem + ".jar", stem + "-sources.jar", stem + "-javadoc.jar");
    }
  }

  @Test
  void theTarArchivePlays() throws Exception {
    Needs.gl();
    run(Jdks.CURRENT, "tar", "-xzf", BUILT.resolve(NAME + ".tar.gz"));

    try (Installation archive = new Installation(folder, games.resolve(NAME), "cartouche")) {
      archive.on(Jdks.CURRENT).winBeforeAndAfterArchiving();
    }
  }

  @Tag("soak")
  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void theZipArchivePlays(int release) throws Exception {
    Needs.gl();
    Path jdk = Jdks.need(release);
    run(jdk, "unzip", "-q", ZIP);

    try (Installation archive = new Installation(folder, games.resolve(NAME), "cartouche")) {
      archive.on(jdk).winBeforeAndAfterArchiving();
      assertThat(archive.exportAGame()).doesNotContain("Building");
    }
  }

  @Tag("soak")
  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void theImagePlaysWithNoJava(int release) throws Exception {
    Needs.gl();
    Path jdk = Jdks.need(release);
    run(
        jdk,
        jdk.resolve("bin/java"),
        "-cp",
        BUILT.resolve("classes"),
        "dev.cartouche.dist.ImageMaker",
        Launch.ROOT,
        BUILT.resolve(NAME),
        VERSION,
        games.resolve("made"));
    Path moved = Files.move(games.resolve("made/cartouche"), games.resolve("moved"));

    assertThat(moved.resolve("lib/cartouche.png"))
        .hasSameBinaryContentAs(
            Launch.ROOT.resolve(
                "host/desktop/src/main/resources/dev/cartouche/desktop/window/icon.png"));
    // With -Xshare:on, it starts only if its class data has survived the packing and the move.
    assertThat(
            run(jdk, moved.resolve("lib/runtime/bin/java"), "-Xshare:on", "--list-modules").out())
        .contains("java.se@" + release, "jdk.unsupported@", "jdk.crypto.ec@", "jdk.jdwp.agent@");
    try (Installation image = new Installation(folder, moved, "bin/cartouche")) {
      assertThat(image.withoutJava().winALevel()).doesNotContain(jdk.toRealPath().toString());
      assertThat(image.exportAGame()).doesNotContain("Building");
    }
  }

  @Tag("soak")
  @ParameterizedTest
  @ValueSource(ints = {17, 25})
  void aClonePlaysAfterItsFirstBuild(int release) throws Exception {
    Needs.gl();
    assumeTrue(Files.exists(Launch.ROOT.resolve(".git")), "This is not a git checkout.");
    Path jdk = Jdks.need(release);
    Path clone = games.resolve("clone");
    run(jdk, "git", "clone", "-q", "file://" + Launch.ROOT, clone);

    assertThat(run(jdk, clone.resolve("cartouche"), "list").err()).contains("building");
    assertThat(clone.resolve("host/export/target")).doesNotExist();
    Object[] export = {clone.resolve("cartouche"), "export", "site", "knot"};
    assertThat(run(jdk, export).err()).contains("Building the exporter");
    assertThat(run(jdk, export).err()).doesNotContainIgnoringCase("building");
    try (Installation checkout = new Installation(folder, clone, "cartouche")) {
      checkout.on(jdk).winBeforeAndAfterArchiving();
    }
  }

  @Tag("soak")
  @Test
  void anOutsideProjectResolvesEverythingFromTheRepository() throws Exception {
    run(Jdks.CURRENT, "unzip", "-q", ZIP, NAME + "/repository/*");
    Path cache = Path.of(System.getProperty("localRepository"));
    Files.writeString(
        games.resolve("pom.xml"),
        OUTSIDE_POM.formatted(games.resolve(NAME + "/repository").toUri(), cache.toUri(), VERSION));
    Path noMirrors = Files.writeString(games.resolve("settings.xml"), "<settings/>");

    Result result =
        run(
            Jdks.CURRENT,
            "mvn",
            "-B",
            "--offline",
            "--no-transfer-progress",
            "-Daether.offline.protocols=file",
            "--settings=" + noMirrors,
            "--global-settings=" + noMirrors,
            "-Dmaven.repo.local=" + folder.resolve("empty"),
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list");

    assertThat(result.out())
        .contains("dev.cartouche:cartouche-api:jar", "dev.cartouche:cartouche-testkit:jar")
        .doesNotContain("jorbis", "jackson", "asm", "[WARNING]");
  }

  /** Runs a program that must succeed, with the patience that a build needs. */
  private Result run(Path jdk, Object... command) throws Exception {
    Launch launch =
        new Launch(games)
            .launcher(Path.of("env"))
            .without("CARTOUCHE_NO_BUILD")
            .with("CARTOUCHE_NO_ARCHIVE", 1)
            .with("JAVA_HOME", jdk);
    try (Running running = launch.start(command)) {
      assertThat(running.process().waitFor(10, TimeUnit.MINUTES)).as("it ended").isTrue();
      Result result = running.finish();
      assertThat(result.exit()).as(result.out() + result.err()).isZero();
      return result;
    }
  }
}
