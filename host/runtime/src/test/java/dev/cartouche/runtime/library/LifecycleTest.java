package dev.cartouche.runtime.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cartouche.core.host.CartridgeInfo;
import dev.cartouche.core.host.Host;
import dev.cartouche.runtime.catalog.Archives;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.store.Trees;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installing, updating and rolling back, through real jars and real games. */
class LifecycleTest {
  @TempDir Path root;

  @Test
  void aJarCopiedInAppearsOnceWhenWholeAndGoesWhenRemoved() throws IOException {
    byte[] whole = TestJar.probe("game", "1.0.0").bytes();
    try (Bench bench = new Bench(Bench.foldersIn(root), Timing.WINDOW)) {
      Host host = bench.machine().host();
      Files.write(Files.createDirectories(jar("")).resolve("game.jar"), Arrays.copyOf(whole, 900));
      TestJar.probe("other", "1.0.0").writeTo(jar("other.jar"));
      bench.runUntil(
          () -> {
            // As a slow download would, however long this machine takes to look.
            jar("game.jar").toFile().setLastModified(System.currentTimeMillis());
            return host.cartridges().size() == 1;
          });
      assertThat(host.manager().orElseThrow().entries())
          .as("the half is not called broken yet")
          .hasSize(1);

      Files.write(
          jar("game.jar"), Arrays.copyOfRange(whole, 900, whole.length), StandardOpenOption.APPEND);
      bench.runUntil(() -> host.cartridges().size() == 2);
      Files.delete(jar("game.jar"));
      bench.runUntil(() -> host.cartridges().size() == 1);

      assertThat(host.cartridges()).extracting(CartridgeInfo::id).containsExactly("other");
    }
  }

  @Test
  void aRunningGameCarriesOnAndTheUpdateTakesOverWithItsSave() {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    try (Bench bench = Bench.in(root).play("tap cartridge-game", "tap count")) {
      TestJar.probe("game", "1.1.0").writeTo(jar("game.jar"));

      bench.play(
          "type /edition.txt",
          "key enter",
          "expect report 1.0.0",
          "tap exit",
          "tap cartridge-game");

      assertThat(Stream.of("edition", "count").map(bench::value)).containsExactly("1.1.0", "1");
    }
  }

  @Test
  void aRefusedUpdateInPlaceLeavesTheLastWorkingVersion() throws IOException {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    Bench.in(root).start("game").play("tap count").close();
    Files.writeString(jar("game.jar"), "<html>");
    Trees.delete(root.resolve("data/cache"));

    assertThat(states()).containsExactly("? refused", "1.0.0 ready");
    try (Bench bench = Bench.in(root).start("game")) {
      assertThat(Stream.of("edition", "count").map(bench::value)).containsExactly("1.0.0", "1");
    }
    Files.delete(jar("game.jar"));
    assertThat(states()).as("removing the jar takes the game off").isEmpty();
  }

  @Test
  void updatesThatDieBeforeTheirFirstFrameLeaveTheLastWorkingVersion() {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    try (Bench bench = Bench.in(root).play("tap cartridge-game", "tap count", "tap exit")) {
      for (String version : List.of("2.0.0", "2.0.1", "2.0.2")) {
        TestJar.probe("game", version).file("fail.txt", "draw").writeTo(jar("game.jar"));
        bench.play("tap cartridge-game");
        assertThat(bench.notice())
            .contains("could not start", "Version 1.0.0 will be used instead");
      }
      assertThat(states()).containsExactly("2.0.2 refused", "1.0.0 ready");
      bench.play("tap cartridge-game", "expect edition 1.0.0", "expect count 1", "tap exit");

      TestJar.probe("game", "2.0.3").writeTo(jar("game.jar"));
      assertThat(bench.play("tap cartridge-game").value("edition")).isEqualTo("2.0.3");
    }
  }

  @Test
  void theLastWorkingVersionOutlivesRemovingItsBadUpdateAndRollingBack() throws IOException {
    library().install(download("1.0.0"));
    library().install(download("2.0.0"));
    Files.writeString(jar("game-2.0.0.jar"), "<html>");
    library().remove("game-2.0.0.jar");
    assertThat(states()).containsExactly("1.0.0 superseded", "2.0.0 ready");

    Files.writeString(jar("game-2.0.0.jar"), "<html>");
    library().rollback("game");

    assertThat(library().enable("game")).isEqualTo("Enabled Probe game 2.0.0.");
  }

  @Test
  void anUpdateThatSavesAndThenDiesStartingLeavesTheSaveAlone() {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    try (Bench bench = Bench.in(root).play("tap cartridge-game", "tap count", "tap exit")) {
      TestJar.probe("game", "2.0.0").file("fail.txt", "migration").writeTo(jar("game.jar"));

      bench.play("tap cartridge-game", "expect notice could not start", "tap cartridge-game");

      assertThat(Stream.of("edition", "count").map(bench::value)).containsExactly("1.0.0", "1");
    }
  }

  @Test
  void aGameThatWasOnlyOnTheShelfSurvivesBeingOverwritten() throws IOException {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    Bench.in(root).play("expect cartridge-game").close();

    Files.write(jar("game.jar"), new byte[0]);

    assertThat(states()).containsExactly("? refused", "1.0.0 ready");
  }

  @Test
  void rollingBackAfterASchemaChangeFindsTheOldSave() {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    try (Bench bench = Bench.in(root).play("tap cartridge-game", "tap count", "tap exit")) {
      TestJar.probe("game", "2.0.0").file("schema.txt", "2").writeTo(jar("game.jar"));
      bench.play(
          "tap cartridge-game", "expect schema 1", "tap count", "expect schema 2", "tap exit");

      assertThat(library().rollback("game"))
          .isEqualTo("Rolled back from 2.0.0 to Probe game 1.0.0.");
      bench.play("tap cartridge-game", "expect edition 1.0.0", "expect count 1", "tap exit");
      assertThatThrownBy(() -> library().rollback("game"))
          .hasMessageContaining("no version of game before 1.0.0");

      library().enable("game");
      bench.play("tap cartridge-game", "expect edition 2.0.0");
      assertThat(bench.value("count")).isEqualTo("2");
    }
  }

  @Test
  void installsSitSideBySideAndEachRollbackStepsDown() {
    for (String version : List.of("1.0.0", "2.0.0", "3.0.0")) {
      assertThat(library().install(download(version)))
          .isEqualTo("Installed Probe game " + version + ".");
    }
    library().rollback("game");
    library().rollback("game");
    assertThat(states()).containsExactly("1.0.0 ready", "2.0.0 superseded", "3.0.0 superseded");

    assertThat(library().install(download("2.0.0")))
        .endsWith("already installed, and now plays again.");
    assertThat(states()).containsExactly("1.0.0 superseded", "2.0.0 ready", "3.0.0 superseded");
    assertThat(library().install(download("0.5.0")))
        .endsWith("but version 2.0.0 is the one that plays.");
    library().install(download("4.0.0"));
    assertThat(library().catalog().require("game").cartridge().version()).hasToString("4.0.0");
  }

  @Test
  void ofTwoBuildsWithOneVersionTheLastInstalledPlays() throws IOException {
    Path first = download("1.0.0");
    Path second =
        TestJar.probe("game", "1.0.0").file("more.txt", "").writeTo(root.resolve("second.jar"));
    for (Path build : List.of(first, second, first, second)) {
      // Files' dates move in steps of a few milliseconds.
      LockSupport.parkNanos(30_000_000);
      assertThat(library().install(build)).isEqualTo("Installed Probe game 1.0.0.");
      assertThat(library().catalog().require("game").jar().sha256())
          .isEqualTo(Archives.sha256(build));
    }
  }

  @Property(seed = "4", tries = 12)
  void aRollbackIsOfferedExactlyWhenItWouldWork(@ForAll long seed) throws IOException {
    root = Files.createTempDirectory(Path.of("target"), "rollback");
    Random random = new Random(seed);
    library().install(download("2.0.0"));
    for (int step = 0; step < 8; step++) {
      Library library = library();
      String version = (1 + random.nextInt(3)) + ".0.0";
      switch (random.nextInt(6)) {
        case 0 -> library.install(download(version));
        case 1 -> {
          library.keepCopies();
          TestJar.probe("game", version).writeTo(jar("game-2.0.0.jar"));
        }
        case 2 -> library.enable("game");
        default -> {
          boolean offered = library.catalog().require("game").hasEarlier();
          assertThat(catchThrowable(() -> library.rollback("game")) == null)
              .as("%s", states())
              .isEqualTo(offered);
        }
      }
    }
  }

  @Test
  void anInstallSucceedsWhereNothingCanBeRemembered() throws IOException {
    Path data = Files.writeString(root.resolve("blocked"), "").resolve("data");
    Library library = Library.open(new Folders(data, List.of(jar(""))), message -> {});
    assertThat(library.install(download("1.0.0"))).isEqualTo("Installed Probe game 1.0.0.");
    assertThat(library.takeWarning()).isTrue();
  }

  @Test
  void disablingAndRemovingKeepTheSave() {
    library().install(download("1.0.0"));
    library().install(download("1.1.0"));
    Bench.in(root).start("game").play("tap count").close();

    library().disable("game");
    assertThat(states()).containsExactly("1.0.0 superseded", "1.1.0 disabled");
    assertThatThrownBy(() -> library().catalog().require("game")).hasMessageContaining("disabled");
    library().enable("game");
    assertThat(states()).contains("1.1.0 ready");
    library().remove("game");
    assertThat(jar("")).isEmptyDirectory();
    assertThat(root.resolve("data/kept/id-game")).isEmptyDirectory();
    assertThatThrownBy(() -> library().remove("game"))
        .hasMessageContaining("There is no cartridge \"game\"");

    library().install(download("1.1.0"));
    try (Bench bench = Bench.in(root).start("game")) {
      assertThat(bench.value("count")).isEqualTo("1");
    }
  }

  @Test
  void aDroppedZipIsUnwrappedAndTheRightsAreMentionedOnce() {
    Path zip =
        TestJar.empty()
            .file("__MACOSX/._game.jar", "x")
            .file("dist/sources.jar", TestJar.empty().file("A.java", "").bytes())
            .file("dist/game.jar", TestJar.probe("game", "1.0.0").bytes())
            .writeTo(root.resolve("game.zip"));

    try (Bench bench = Bench.in(root).play("drop " + zip, "expect cartridge-game")) {
      assertThat(bench.notice())
          .startsWith("Installed Probe game 1.0.0. Probe game needs full access")
          .endsWith(Library.RIGHTS);
      assertThat(bench.play("drop " + download("1.1.0")).notice())
          .startsWith("Installed Probe game 1.1.0.")
          .doesNotContain(Library.RIGHTS);
    }
  }

  @Test
  void aRefusedInstallWritesNothing() {
    Path bad = TestJar.probe("game", "1.0.0").field("spi", "9").writeTo(root.resolve("bad.jar"));

    assertThatThrownBy(() -> library().install(bad))
        .hasMessageStartingWith("bad.jar was not installed. It needs SPI 9");
    assertThatThrownBy(() -> library().install(root)).hasMessageContaining("is a folder");
    assertThat(root.toFile().list()).containsExactly("bad.jar");
  }

  @Test
  void theSecondFolderTakesInstallsWhenTheFirstCannot() throws IOException {
    Path blocked = Files.writeString(root.resolve("blocked"), "").resolve("plugins");
    Folders folders = new Folders(root.resolve("data"), List.of(blocked, jar("")));

    Library.open(folders, message -> {}).install(download("1.0.0"));

    assertThat(jar("game-1.0.0.jar")).exists();
  }

  @Test
  void aDroppedFileGoesToTheCartridgeThatOpensIt() throws IOException {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    TestJar.probe("opener", "1.0.0").field("opens", List.of(".non")).writeTo(jar("opener.jar"));
    Path puzzle = Files.writeString(root.resolve("cat.NON"), "meow");
    Path misnamed = Files.writeString(root.resolve("dog.txt"), "woof");

    try (Bench bench = Bench.in(root).play("drop " + misnamed)) {
      assertThat(bench.notice()).startsWith("No game opens dog.txt").endsWith("ends in .non.");
      bench.play("tap cartridge-game", "drop " + puzzle, "drop " + misnamed);
      assertThat(bench.value("events")).isEqualTo("file cat.NON meow, file dog.txt woof");
    }
  }

  @Test
  void withADataFolderThatCannotBeWrittenTheGameGoesOnAndSaysSo() throws IOException {
    TestJar.probe("game", "1.0.0").writeTo(jar("game.jar"));
    Folders folders =
        new Folders(
            Files.writeString(root.resolve("blocked"), "").resolve("data"), List.of(jar("")));

    try (Bench bench =
        new Bench(folders, Timing.SCRIPT)
            .play("tap cartridge-game", "tap count", "tap count", "expect count 2")) {
      assertThat(bench.notice()).startsWith("Your game could not be saved");
    }
  }

  private Library library() {
    return Library.open(Bench.foldersIn(root), message -> {});
  }

  private List<String> states() {
    return library().catalog().entries().stream()
        .map(
            entry ->
                (entry.manifest() == null ? "?" : entry.cartridge().version())
                    + " "
                    + entry.state().word())
        .toList();
  }

  private Path jar(String name) {
    return root.resolve("plugins").resolve(name);
  }

  private Path download(String version) {
    return TestJar.probe("game", version)
        .writeTo(root.resolve("downloads/game (" + version + ").jar"));
  }
}
