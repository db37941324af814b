package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.JarInfo;
import dev.cartouche.core.host.Manager;
import dev.cartouche.core.host.Question;
import dev.cartouche.core.machine.Pace;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.catalog.Jar;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.signing.PublisherKey;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.MemoryCartridges;
import dev.cartouche.runtime.testing.ReleasedLibrary;
import dev.cartouche.runtime.testing.ReleasedLibrary.Known;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a full-access game is asked about, and which build the answer starts. */
class PermissionTest {
  @TempDir Path root;

  @Test
  void noCodeRunsBeforeTheAnswerHoweverTheGameIsStarted() throws IOException {
    probe("1.0.0").field("opens", List.of(".non")).file("fail.txt", "static").writeTo(jar());
    Path puzzle = Files.writeString(root.resolve("cat.non"), "meow");

    try (Bench bench = asking()) {
      bench.play("tap cartridge-game", "wait 1", "tap trust-refuse");
      bench.play("drop " + puzzle, "key f1", "tap trust-refuse");
      bench.start("game").play("tap trust-refuse");
      assertThat(bench.notice()).isEmpty();

      bench.play("tap cartridge-game", "tap trust-allow");
      assertThat(bench.notice()).contains("could not start");
    }
  }

  @Test
  void theAnswerHoldsForThatBuildAlone() throws IOException {
    probe("1.0.0").field("opens", List.of(".non")).writeTo(jar());
    Path puzzle = Files.writeString(root.resolve("cat.non"), "meow");
    try (Bench bench = asking().play("drop " + puzzle, "tap trust-allow")) {
      assertThat(bench.value("events")).isEqualTo("file cat.non meow");
    }
    assertThat(isAsked()).isFalse();

    probe("1.0.0").writeTo(jar());
    assertThat(isAsked()).isTrue();
  }

  @Test
  void theAnswerHoldsForTheKeyUntilTheGameIsSandboxedOrThatIsRevoked() {
    PublisherKey key = PublisherKey.generate("Ann");
    probe("1.0.0").signedBy(key).writeTo(jar());
    asking().play("tap cartridge-game", "tap trust-allow").close();
    probe("2.0.0").signedBy(key).writeTo(jar());
    assertThat(isAsked()).isFalse();

    TestJar.tame("game").field("version", "3.0.0").signedBy(key).writeTo(jar());
    assertThat(isAsked()).isFalse();
    probe("4.0.0").signedBy(key).writeTo(jar());
    asking().play("tap cartridge-game", "tap trust-allow").close();

    revoke();
    probe("5.0.0").signedBy(key).writeTo(jar());
    assertThat(isAsked()).isTrue();
  }

  @Test
  void aJarSwappedWhileTheCardShowsIsNotTheOneThatStarts() {
    probe("1.0.0").writeTo(jar());
    try (Bench bench = asking().play("tap cartridge-game", "expect trust-card")) {
      probe("2.0.0").writeTo(jar());
      bench.play("tap trust-allow", "expect edition 1.0.0", "tap exit");
      bench.play("tap cartridge-game", "expect trust-card");
    }
  }

  @Test
  void aKeptCopyDoesNotInheritThePermissionOfTheBuildThatItStandsInFor() {
    probe("1.0.0").writeTo(jar());
    Bench.in(root).start("game").close();
    probe("2.0.0").file("fail.txt", "start").writeTo(jar());

    try (Bench bench = asking().play("tap cartridge-game", "tap trust-allow")) {
      assertThat(bench.notice()).contains("Version 1.0.0 will be used instead");
      bench.play("tap cartridge-game", "expect trust-card");
    }
  }

  @Test
  void onlyABuildThatPlayedUnderAnEarlierReleaseIsSparedTheQuestion() throws IOException {
    Jar released = Jar.inspect(probe("1.0.0").writeTo(jar()));
    ReleasedLibrary.write(root, new Known(released, "untried"));
    Bench.in(root).start("game").close();
    assertThat(isAsked()).as("played by a script of this release").isTrue();

    ReleasedLibrary.write(root, new Known(released, "working"));
    assertThat(isAsked()).isFalse();
    assertThat(isAsked()).as("once this release has rewritten the history").isFalse();

    revoke();
    Bench.in(root).start("game").close();
    assertThat(isAsked()).isTrue();
    ReleasedLibrary.write(root, new Known(released, "working"));
    assertThat(isAsked()).as("after going back to that release for a while").isTrue();
  }

  @Test
  void permissionIsTakenFromEveryBuildOfTheGame() {
    for (String version : List.of("1.0.0", "2.0.0")) {
      probe(version).writeTo(jar());
      asking().play("tap cartridge-game", "tap trust-allow").close();
    }

    revoke();

    assertThat(isAsked()).isTrue();
    library().rollback("game");
    assertThat(isAsked()).isTrue();
  }

  @Test
  void aJarThatIsNotInstalledIsAskedAboutOnce() {
    Path loose = probe("1.0.0").writeTo(root.resolve("loose.jar"));
    for (String line : List.of("tap trust-allow", "tap count")) {
      Library only = Library.only(loose, Bench.foldersIn(root));
      try (Bench bench = Bench.asking(only, Timing.SCRIPT).start("game").play(line)) {
        assertThat(bench.value("edition")).isEqualTo("1.0.0");
      }
    }
  }

  @Test
  void anAnswerThatCannotBeStoredLastsForThisRunAndThePlayerIsTold() throws IOException {
    probe("1.0.0").writeTo(jar());
    Files.createDirectories(root.resolve("data/permissions.json.tmp/in-the-way"));

    try (Bench bench = asking().play("tap cartridge-game", "tap trust-allow")) {
      assertThat(bench.notice()).contains("Could not write", "permissions.json");
      bench.play("tap exit", "tap cartridge-game", "tap count");
    }
    assertThat(isAsked()).isTrue();
  }

  @Test
  void aWindowAsksTooAndChecksOnlyTheJarsThatAreShown() {
    probe("1.0.0").writeTo(jar());
    TestJar.probe("unseen", "1.0.0").writeTo(root.resolve("plugins/unseen.jar"));
    try (Bench bench = Bench.asking(library(), Timing.WINDOW)) {
      Host host = bench.machine().host();
      Manager manager = host.manager().orElseThrow();
      JarInfo shown = manager.entries().get(0);
      bench.runUntil(
          () -> {
            manager.inView(shown);
            return manager.detailsOf(shown).access().isPresent();
          });
      assertThat(manager.detailsOf(manager.entries().get(1)).access()).isEmpty();

      host.start("game");
      bench.runUntil(() -> host.question().isPresent());
      assertThat(host.question().map(Question::access))
          .isEqualTo(manager.detailsOf(shown).access());
      host.allow();
      bench.runUntil(() -> host.playing().orElseThrow().activity() == Host.Activity.PLAYING);
    }
    assertThat(isAsked()).isFalse();
  }

  @Test
  void aDoubleClickDoesNotAnswerAndALongPauseIsNoStall() {
    MemoryCartridges probe = new MemoryCartridges();
    probe.asks = true;
    try (Bench bench = Bench.inMemory(root, Pace.REAL_TIME, probe)) {
      Host host = bench.machine().host();
      bench.machine().advance(1);
      click(bench);
      click(bench);
      assertThat(host.question()).isPresent();

      probe.nanos += 60_000_000_000L;
      assertThat(host.playing().orElseThrow().activity()).isEqualTo(Host.Activity.ASKING);
      probe.silent = true;
      click(bench);
      assertThat(host.playing().orElseThrow().activity()).isEqualTo(Host.Activity.STARTING);
    }
  }

  /** Where the first cartridge is, and then the button that allows it. */
  private static void click(Bench bench) {
    bench.machine().input(new Input.Point(Input.Phase.DOWN, Input.Tip.LEFT, 0, 5, 5));
    bench.machine().input(new Input.Point(Input.Phase.UP, Input.Tip.LEFT, 0, 5, 5));
    bench.machine().advance(1);
  }

  private void revoke() {
    try (Bench bench = asking()) {
      Manager manager = bench.machine().host().manager().orElseThrow();
      JarInfo jar = manager.entries().get(0);
      manager.inView(jar);
      assertThat(manager.detailsOf(jar).allowed()).isTrue();
      manager.revoke(jar);
      manager.inView(jar);
      assertThat(manager.detailsOf(jar).allowed()).isFalse();
    }
  }

  private boolean isAsked() {
    try (Bench bench = asking().start("game")) {
      assertThat(bench.machine().failure()).isEmpty();
      return bench.machine().host().question().isPresent();
    }
  }

  private Bench asking() {
    return Bench.asking(library(), Timing.SCRIPT);
  }

  private Library library() {
    return Library.open(Bench.foldersIn(root), message -> {});
  }

  private static TestJar probe(String version) {
    return TestJar.probe("game", version);
  }

  private Path jar() {
    return root.resolve("plugins/game.jar");
  }
}
