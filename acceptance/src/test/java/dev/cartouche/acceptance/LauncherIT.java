package dev.cartouche.acceptance;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The shell launcher in a small checkout, where scripts stand in for Maven and Java. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class LauncherIT {
  private static final List<String> UTILITIES =
      List.of("cat", "find", "mkdir", "mv", "readlink", "rm", "sed", "sleep", "touch", "uname");

  /** Greedy and talkative, as Maven can be. */
  private static final String MAVEN =
      """
      echo built >> builds; echo chatter; cat > /dev/null; sleep 0.3
      [ ! -e broken ] || { echo "Knot.java: cannot find symbol"; exit 1; }
      mkdir -p plugins cartridge-x/target host/desktop/target/lib host/desktop/target/natives
      touch plugins/cartridge-x.jar cartridge-x/target/cartridge-x.jar
      touch host/desktop/target/cartouche-desktop.jar
      for m in api kit later; do touch host/desktop/target/lib/cartouche-$m.jar; done
      """;

  @TempDir private Path folder;
  private Path checkout;
  private Path bin;
  private Path javaHome;

  @BeforeEach
  void layOut() throws IOException {
    checkout = Files.createDirectories(folder.resolve("my games")).toRealPath();
    bin = Files.createDirectories(folder.resolve("bin"));
    javaHome = folder.resolve("a jdk");
    Files.copy(Launch.ROOT.resolve("cartouche"), checkout.resolve("cartouche"), COPY_ATTRIBUTES);
    write(checkout.resolve("pom.xml"), "");
    write(checkout.resolve("plugins/README.md"), "");
    write(checkout.resolve("cartridge-x/src/main/resources/META-INF/cartridge.json"), "");
    write(javaHome.resolve("release"), "JAVA_VERSION=\"17.0.2\"\n");
    script(javaHome.resolve("bin/java"), "printf '%s\\n' \"$@\" \"pid $$\"; cat");
    script(bin.resolve("mvn"), MAVEN);
    for (String utility : UTILITIES) {
      script(bin.resolve(utility), "exec '" + find(utility) + "' \"$@\"");
    }
  }

  @Test
  void buildsOnceWithoutTouchingStandardInputOrOutput() throws Exception {
    Result first = launch().reading("dump").run("run", "two words", "");
    Result second = launch().run();

    assertThat(first.exit()).isZero();
    assertThat(first.out()).containsPattern("Main\nrun\ntwo words\n\npid \\d+\ndump\n$");
    assertThat(first.out()).doesNotContain("chatter", "building");
    assertThat(first.err()).contains("building");
    assertThat(second.err()).isEmpty();
    assertThat(builds()).isOne();
  }

  @Test
  void becomesJavaSoThatSignalsReachIt() throws Exception {
    try (Running running = launch().start()) {
      assertThat(running.finish().out()).contains("pid " + running.process().pid() + "\n");
    }
  }

  @Test
  void buildsAgainForANewSourceOrAMissingJar() throws Exception {
    launch().run();
    Thread.sleep(50);
    write(checkout.resolve("spi/kit/src/main/java/New.java"), "");
    launch().run();
    assertThat(builds()).isEqualTo(2);

    Files.delete(checkout.resolve("cartridge-x/target/cartridge-x.jar"));
    launch().run();
    assertThat(builds()).isEqualTo(3);
  }

  @Test
  void followsWhicheverModulesTheHostHas() throws Exception {
    launch().run();
    Thread.sleep(50);
    write(checkout.resolve("host/unshipped/src/main/java/New.java"), "");
    launch().run();
    assertThat(builds()).isOne();

    Thread.sleep(50);
    write(checkout.resolve("host/later/src/main/java/New.java"), "");
    launch().run();
    assertThat(builds()).isEqualTo(2);

    Files.delete(checkout.resolve("host/desktop/target/lib/cartouche-later.jar"));
    launch().run();
    assertThat(builds()).isEqualTo(3);
  }

  @Test
  void aGameTakenOutStaysOutUntilTheWholeFolderGoes() throws Exception {
    Path game = checkout.resolve("plugins/cartridge-x.jar");
    launch().run();
    Files.delete(game);
    launch().run();
    assertThat(game).doesNotExist();

    Files.delete(game.resolveSibling("README.md"));
    Files.delete(game.getParent());
    launch().run();
    assertThat(game).exists();
  }

  @Test
  void twoStartedAtOnceShareOneBuild() throws Exception {
    try (Running one = launch().start();
        Running other = launch().start()) {
      assertThat(one.finish().exit()).isZero();
      assertThat(other.finish().exit()).isZero();
    }
    assertThat(builds()).isOne();
  }

  @Test
  void aLockLeftByADeadLauncherIsTakenOver() throws Exception {
    Process dead = new ProcessBuilder("true").start();
    dead.waitFor();
    write(checkout.resolve("target/build.lock"), dead.pid() + "\n");

    assertThat(launch().run().exit()).isZero();
    assertThat(builds()).isOne();
  }

  @Test
  void aFailedBuildSaysWhyAndIsTriedAgain() throws Exception {
    write(checkout.resolve("broken"), "");
    Result failed = launch().run();
    Files.delete(checkout.resolve("broken"));

    assertThat(failed.exit()).isOne();
    assertThat(failed.out()).isEmpty();
    assertThat(failed.err()).contains("cannot find symbol", "The build failed");
    assertThat(launch().run().err()).contains("building").doesNotContain("waiting");
  }

  @Test
  void findsItsHomeThroughAChainOfLinks() throws Exception {
    Files.createSymbolicLink(folder.resolve("near"), Path.of("my games/cartouche"));
    Path far = Files.createSymbolicLink(bin.resolve("far"), Path.of("../near"));

    assertThat(launch().launcher(far).run().out()).contains("-Dcartouche.home=" + checkout + "\n");
  }

  @Test
  void startsOnTheFirstThreadOnlyOnMacOs() throws Exception {
    script(bin.resolve("uname"), "echo Darwin");
    assertThat(launch().run().out()).contains("-XstartOnFirstThread");

    script(bin.resolve("uname"), "echo Linux");
    assertThat(launch().run().out()).doesNotContain("-XstartOnFirstThread");
  }

  @Test
  void classDataIsKeyedToTheJarsAndTheJdkButNotToTheDataFolder() throws Exception {
    Path cache = recordingFolder(archiving().run());
    write(cache.resolve("host.jsa"), "");
    write(cache.resolve("settled"), "");

    assertThat(archiving().run("--data", "fresh").out())
        .contains("-XX:SharedArchiveFile=" + cache.resolve("host.jsa") + "\n")
        .doesNotContain("DumpLoadedClassList");
    Files.delete(cache.resolve("settled"));
    assertThat(recordingFolder(archiving().run("list"))).isEqualTo(cache);
    assertThat(archiving().with("CARTOUCHE_NO_ARCHIVE", 1).run("list").out())
        .doesNotContain("-XX:");

    write(checkout.resolve("host/desktop/target/lib/cartouche-kit.jar"), "changed");
    Path afterJar = recordingFolder(archiving().run());
    Files.writeString(javaHome.resolve("bin/java"), "# updated\n", StandardOpenOption.APPEND);
    Path afterJdk = recordingFolder(archiving().run());
    assertThat(List.of(cache, afterJar, afterJdk)).doesNotHaveDuplicates();
  }

  @Test
  void saysWhatIsMissing() throws Exception {
    assertRefused(launch().without("JAVA_HOME").run(), "Java was not found");
    assertRefused(launch().with("JAVA_HOME", bin).run(), "has no bin/java");

    Files.delete(bin.resolve("mvn"));
    assertRefused(launch().run(), "Maven was not found");

    write(javaHome.resolve("release"), "JAVA_VERSION=\"11.0.9\"\n");
    assertRefused(launch().run(), "is Java 11");

    Files.delete(javaHome.resolve("release"));
    script(javaHome.resolve("bin/java"), "echo 'openjdk version \"1.8.0_392\"' >&2");
    assertRefused(launch().run(), "is Java 8");
  }

  @Test
  void aFailureWithNoTerminalGetsAMessageBox() throws Exception {
    Path shown = folder.resolve("shown");
    script(bin.resolve("zenity"), "echo \"$@\" >> '" + shown + "'");
    Launch desktop = launch().without("JAVA_HOME").with("DISPLAY", "a stand-in");

    assertRefused(desktop.run("list"), "Java was not found");
    assertRefused(desktop.run(), "Java was not found");

    Await.until("the box opens", () -> shown.toFile().length() > 0);
    assertThat(Files.readAllLines(shown)).singleElement().asString().contains("Java was not found");
  }

  private static void assertRefused(Result result, String cause) {
    assertThat(result.exit()).isOne();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(cause).hasLineCount(1);
  }

  private Launch launch() {
    return new Launch(folder)
        .launcher(checkout.resolve("cartouche"))
        .without("CARTOUCHE_NO_BUILD")
        .with("PATH", bin)
        .with("JAVA_HOME", javaHome);
  }

  /** With the utilities that class data needs, except nice, so that no archiver starts. */
  private Launch archiving() throws IOException {
    for (String utility : List.of("cksum", "stat")) {
      script(bin.resolve(utility), "exec '" + find(utility) + "' \"$@\"");
    }
    return launch().without("CARTOUCHE_NO_ARCHIVE");
  }

  private static Path recordingFolder(Result result) {
    Matcher option = Pattern.compile("-XX:DumpLoadedClassList=(.*)").matcher(result.out());
    assertThat(option.find()).as(result.out()).isTrue();
    return Path.of(option.group(1)).getParent();
  }

  private int builds() throws IOException {
    return Files.readAllLines(checkout.resolve("builds")).size();
  }

  private static Path find(String utility) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(entry -> Path.of(entry, utility))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseThrow();
  }

  private static void script(Path file, String body) throws IOException {
    write(file, "#!/bin/sh\n" + body + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
