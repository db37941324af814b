package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.acceptance.Launch.Result;
import dev.cartouche.acceptance.Launch.Running;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * A copy of Cartouche in the least convenient place: read-only, under a name with a space, and
 * reached from elsewhere through a link on the PATH.
 */
final class Installation implements AutoCloseable {
  private static final String WIN =
      """
      drag end-0-a peg-2-0
      wait 5
      expect result
      shot won.png
      dump
      """;

  /** For root, whom mode bits do not stop. Only the processes started under it see the mount. */
  private static final String MOUNT_READ_ONLY =
      "unshare -m sh -c 'mount --bind \"$0\" \"$0\" && mount -o remount,bind,ro \"$0\""
          + " && [ ! -w \"$0\" ] && exec \"$@\"' \"$INSTALLED\"";

  private final Path folder;
  private final Path installed;
  private final String guard;
  private String path = System.getenv("PATH");
  private Path javaHome;

  /** Makes {@code installed} read-only, or skips the test if this machine cannot. */
  Installation(Path folder, Path installed, String launcher) throws Exception {
    this.folder = Files.createDirectories(folder.resolve("some where else"));
    this.installed = installed;
    Path bin = Files.createDirectory(this.folder.resolve("bin"));
    Files.createSymbolicLink(bin.resolve("cartouche"), installed.resolve(launcher));
    // At its usual low priority, a busy machine would starve the archiver that tests wait for.
    Files.writeString(bin.resolve("nice"), "#!/bin/sh\nshift 2\nexec \"$@\"\n");
    assertThat(bin.resolve("nice").toFile().setExecutable(true)).isTrue();
    setWritable(false);
    guard = Files.isWritable(installed) ? MOUNT_READ_ONLY : "";
    Result probe = shell().run("-c", guard + " true");
    assumeTrue(probe.exit() == 0, "Root cannot make a read-only mount here: " + probe.err());
  }

  Installation on(Path jdk) {
    javaHome = jdk;
    return this;
  }

  Installation withoutJava() {
    javaHome = null;
    path = "";
    return this;
  }

  /** Wins the first level of Knot with fresh data. Returns the files that the host had mapped. */
  String winALevel() throws Exception {
    Path data = Files.createTempDirectory(folder, "data");
    Files.deleteIfExists(folder.resolve("won.png"));
    String mapped;
    Result result;
    try (Running host =
        shell()
            .with("CARTOUCHE_DATA", data)
            .start(
                "-c",
                "exec " + guard + " env PATH=\"$0\" cartouche run knot --level 1 --script -",
                folder.resolve("bin") + (path.isEmpty() ? "" : ":" + path))) {
      host.send(WIN);
      Await.until("it is won", () -> Files.size(host.out()) > 0 || !host.process().isAlive());
      assertThat(Files.readString(host.err())).isEmpty();
      mapped = Files.readString(Path.of("/proc/" + host.process().pid() + "/maps"));
      result = host.finish();
    }
    assertThat(result.err()).isEmpty();
    assertThat(result.exit()).isZero();
    assertThat(result.out()).hasLineCount(1).contains("\"id\":\"result\"");
    assertThat(folder.resolve("won.png")).isNotEmptyFile();
    assertThat(data.resolve("saves/knot.json")).isNotEmptyFile();
    assertThat(mapped.lines().filter(line -> line.endsWith("liblwjgl.so")))
        .as("natives load from where they were unpacked")
        .isNotEmpty()
        .allMatch(line -> line.contains(installed.toString()));
    return mapped;
  }

  /** Wins twice: the first launch leaves a class-data archive, which the second maps. */
  void winBeforeAndAfterArchiving() throws Exception {
    assertThat(winALevel()).doesNotContain("host.jsa");
    awaitArchiver();
    assertThat(winALevel()).containsPattern("cache/cartouche/class-data/[^/]+/host.jsa");
  }

  /** Exports Knot with nothing cached, and returns what was said. */
  String exportAGame() throws Exception {
    Path site = folder.resolve("site");
    try (Running export =
        shell()
            .without("CARTOUCHE_EXPORT_CACHE")
            .with("CARTOUCHE_NO_ARCHIVE", 1)
            .start(
                "-c",
                "exec " + guard + " env PATH=\"$0\" cartouche export site knot",
                folder.resolve("bin") + (path.isEmpty() ? "" : ":" + path))) {
      Result result = export.finish(ExportedSite.PATIENCE);
      assertThat(result.exit()).as(result.err()).isZero();
      Data game = ExportedSite.described(site).children("games").get(0);
      assertThat(site.resolve(game.text("file", ""))).isNotEmptyFile();
      assertThat(site.resolve(game.text("cover", ""))).isNotEmptyFile();
      return result.err();
    }
  }

  @Override
  public void close() throws Exception {
    awaitArchiver();
    setWritable(true);
  }

  private void awaitArchiver() throws Exception {
    String cache = folder.resolve("cache").toString();
    Await.until(
        "the archiver has finished",
        () ->
            ProcessHandle.allProcesses()
                .noneMatch(process -> process.info().commandLine().orElse("").contains(cache)));
  }

  private Launch shell() {
    Launch launch =
        new Launch(folder)
            .launcher(Path.of("/bin/sh"))
            .without("CARTOUCHE_NO_BUILD", "CARTOUCHE_NO_ARCHIVE", "JAVA_HOME")
            .with("XDG_CACHE_HOME", folder.resolve("cache"))
            .with("MESA_SHADER_CACHE_DIR", Launch.ROOT.resolve("acceptance/target/shaders"))
            .with("INSTALLED", installed);
    return javaHome == null ? launch : launch.with("JAVA_HOME", javaHome);
  }

  private void setWritable(boolean writable) throws IOException {
    try (Stream<Path> files = Files.walk(installed)) {
      List<Path> own = files.filter(file -> !Files.isSymbolicLink(file)).toList();
      own.forEach(file -> assertThat(file.toFile().setWritable(writable, writable)).isTrue());
    }
  }
}
