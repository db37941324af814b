package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.runtime.Launch;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Tools;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineTest {
  @TempDir Path root;

  @BeforeEach
  void install() {
    TestJar.probe("probe", "1.0.0")
        .field("opens", List.of(".txt"))
        .writeTo(root.resolve("plugins/probe.jar"));
  }

  @Test
  void aGameRunsInItsOwnProcessAndComesBackWhereItWas() {
    try (Bench bench = Bench.in(root).play("tap cartridge-probe", "tap count", "tap count")) {
      long pid = Long.parseLong(bench.value("pid"));
      assertThat(pid).isNotEqualTo(ProcessHandle.current().pid());

      bench.play("tap exit", "expect cartridge-probe");
      assertThat(ProcessHandle.of(pid)).isEmpty();
      assertThat(bench.notice()).isEmpty();
      assertThat(bench.play("tap cartridge-probe").value("count")).isEqualTo("2");
    }
  }

  @Test
  void aGameGetsItsLaunchOptionsBeforeItsFirstFrame() throws IOException {
    Path file = Files.writeString(root.resolve("a.txt"), "puzzle");

    try (Bench bench =
        Bench.in(root).start(new Launch("probe", OptionalInt.of(4), OptionalLong.of(-9), file))) {
      assertThat(Stream.of("level", "seed", "events", "ticks").map(bench::value))
          .containsExactly("4", "-9", "file a.txt puzzle", "0");
    }
  }

  @Test
  void aGameSeesTheJdkButNotTheHost() {
    try (Bench bench = Bench.in(root).start("probe").play("type host", "key enter")) {
      assertThat(bench.value("report")).isEqualTo("falsefalsetrue");
    }
  }

  @Test
  void theMenuTakesTheFocusAndLetsGoOfWhatWasHeld() {
    try (Bench bench =
        Bench.in(root).start("probe").play("press 5 300", "key f1", "release", "key x")) {
      assertThatThrownBy(() -> bench.play("tap count"))
          .hasMessageContaining("under the card \"host-menu\"");

      bench.play("pad guide");
      assertThat(bench.value("events"))
          .isEqualTo("down 5 300, cancel 5 300, focus false, focus true");
      bench.play("key f1", "tap host-shelf", "expect cartridge-probe");
    }
  }

  @Test
  void muteSilencesAndIsRemembered() {
    try (Bench bench = Bench.in(root).start("probe").play("tap mute", "tap count", "dump")) {
      assertThat(bench.printed().get(0)).contains("\"sounds\":[]");
    }
    try (Bench bench = Bench.in(root).start("probe")) {
      assertThat(bench.value("muted")).isEqualTo("true");
    }
  }

  @Test
  void aFileThatIsTooLargeIsRefusedWithTheLimit() throws IOException {
    Path file = Files.write(root.resolve("huge.non"), new byte[(8 << 20) + 1]);

    try (Bench bench = Bench.in(root).start("probe").play("drop " + file)) {
      assertThat(bench.notice()).endsWith("huge.non is larger than the limit of 8 MiB.");
      assertThat(bench.value("events")).isEmpty();
    }
  }

  @Test
  void oneWarningDoesNotHideAnother() throws IOException {
    Files.writeString(
        Files.createDirectories(root.resolve("data/saves")).resolve("probe.json"), "?");
    Files.writeString(root.resolve("data/settings.json"), "?");

    try (Bench bench = Bench.in(root)) {
      bench.machine().start(Launch.of("probe"));
      bench.play("type tick", "key enter");

      assertThat(bench.notice())
          .contains("stopped", "settings.json was damaged", "probe.json was damaged");
      assertThat(bench.machine().warnings()).hasSize(2);
    }
  }

  @Test
  void aSecondHostCannotPlayTheSameSave() {
    try (Bench first = Bench.in(root).start("probe");
        Bench second = Bench.in(root).play("tap cartridge-probe")) {
      assertThat(second.notice()).contains("being played in another Cartouche");

      first.play("tap count", "tap exit");
      assertThat(second.play("tap cartridge-probe").value("count")).isEqualTo("1");
    }
  }

  @Test
  void aToolGetsItsArgumentsAndGivesItsStatus() {
    Folders folders = Bench.foldersIn(root);
    Path answer = root.resolve("answer.txt");

    int status =
        Tools.run(
            folders,
            Library.open(folders, message -> {}).catalog().require("probe"),
            List.of(answer.toString(), "--two words"));

    assertThat(status).isEqualTo(3);
    assertThat(answer).hasContent("--two words");
  }
}
