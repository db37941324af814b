package dev.cartouche.runtime.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.catalog.Entry;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import dev.cartouche.runtime.testing.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs that race or are killed, and the library's own state on a failing disk. */
class InstallTest {
  @TempDir Path root;

  @Test
  void installsAtOnceEachKeepTheirJar() throws Exception {
    List<Jar> builds =
        IntStream.range(0, 8)
            .mapToObj(n -> Jar.inspect(build(n, "downloads/" + n + ".jar")))
            .toList();
    List<Path> plugins = List.of(root.resolve("plugins"));
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Future<Path>> installed =
        threads.invokeAll(
            builds.stream()
                .<Callable<Path>>map(jar -> () -> JarCopier.install(jar, plugins))
                .toList());
    threads.shutdown();

    for (int n = 0; n < builds.size(); n++) {
      assertThat(installed.get(n).get()).hasSameBinaryContentAs(builds.get(n).file());
    }
    assertThat(Trees.children(plugins.get(0))).hasSameSizeAs(builds);
  }

  @Test
  void whatAKilledInstallLeftIsSweptAndALiveOnesIsNot() throws IOException {
    Path dead = draft("plugins", Integer.MAX_VALUE);
    Path deadCopy = draft("data/kept/id-other", Integer.MAX_VALUE);
    Path live = draft("plugins", ProcessHandle.current().pid());

    library().install(build(1, "downloads/game.jar"));

    assertThat(List.of(dead, deadCopy, live)).filteredOn(Files::exists).containsExactly(live);
  }

  @Test
  void touchingAnEarlierBuildOfOneVersionDoesNotBringItBack() throws IOException {
    Path first = build(1, "plugins/z.jar");
    library().keepCopies();
    Path second = build(2, "plugins/a.jar");

    touch(first);
    assertThat(playing()).isEqualTo(second);
    touch(first);
    assertThat(playing()).isEqualTo(second);

    library().install(first);
    touch(second);
    assertThat(playing()).hasSameBinaryContentAs(first);
  }

  @Test
  void buildsThatWereOnlyListedKeepTheirOrderToo() throws IOException {
    List<Path> builds = List.of(build(1, "plugins/a.jar"), build(2, "plugins/b.jar"));
    Path before = playing();

    touch(builds.get(1 - builds.indexOf(before)));

    assertThat(playing()).isEqualTo(before);
  }

  @Test
  void aFailedUpdateIsSetAsideOnAFailingDiskAndThatIsStoredLater() throws IOException {
    Path good = build(1, "plugins/good.jar");
    TestJar.probe("game", "2.0.0").writeTo(root.resolve("plugins/bad.jar"));
    Path obstacle = Files.createDirectories(root.resolve("data/cartridges.json.tmp/in-the-way"));
    Library library = library();

    assertThat(
            library.diedStarting(library.catalog().require("game"), "broken").map(Entry::fileName))
        .contains("good.jar");
    assertThat(playing()).as("for another host").isNotEqualTo(good);

    Trees.delete(obstacle.getParent());
    Waiting.until(
        () -> {
          library.refresh();
          return playing().equals(good);
        });
  }

  private Library library() {
    return Library.open(Bench.foldersIn(root), message -> {});
  }

  private Path playing() {
    return library().catalog().require("game").jar().file();
  }

  private Path build(int number, String file) {
    return TestJar.probe("game", "1.0.0")
        .file("build.txt", new byte[] {(byte) number})
        .writeTo(root.resolve(file));
  }

  private Path draft(String folder, long pid) throws IOException {
    return Files.createFile(
        Files.createDirectories(root.resolve(folder)).resolve(".arriving-" + pid + "-1.part"));
  }

  private static void touch(Path file) throws IOException {
    Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
  }
}
