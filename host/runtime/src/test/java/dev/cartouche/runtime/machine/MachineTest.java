package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Pace;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.MemoryCartridges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MachineTest {
  @TempDir Path root;

  @Test
  void aGameGetsItsLaunchOptionsBeforeItsFirstFrame() throws IOException {
    Path file = Files.writeString(root.resolve("a.txt"), "puzzle");

    try (Bench bench =
        Bench.inMemory(root)
            .start(
                new Launch("probe", OptionalInt.of(4), OptionalLong.of(-9), new DiskFile(file)))) {
      assertThat(Stream.of("level", "seed", "events", "ticks").map(bench::value))
          .containsExactly("4", "-9", "file a.txt puzzle", "0");
    }
  }

  @Test
  void theMenuTakesTheFocusAndLetsGoOfWhatWasHeld() {
    try (Bench bench =
        Bench.inMemory(root).start("probe").play("press 5 300", "key f1", "release", "key x")) {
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
    try (Bench bench = Bench.inMemory(root).start("probe").play("tap mute", "tap count", "dump")) {
      assertThat(bench.printed().get(0)).contains("\"sounds\":[]");
    }
    try (Bench bench = Bench.inMemory(root).start("probe")) {
      assertThat(bench.value("muted")).isEqualTo("true");
    }
  }

  @Test
  void aFileThatIsTooLargeIsRefusedWithTheLimit() throws IOException {
    Path file = Files.write(root.resolve("huge.non"), new byte[(8 << 20) + 1]);

    try (Bench bench = Bench.inMemory(root).start("probe").play("drop " + file)) {
      assertThat(bench.notice()).endsWith("huge.non is larger than the limit of 8 MiB.");
      assertThat(bench.value("events")).isEmpty();
    }
  }

  @Test
  void oneWarningDoesNotHideAnother() throws IOException {
    Files.writeString(
        Files.createDirectories(root.resolve("data/saves")).resolve("probe.json"), "?");
    Files.writeString(root.resolve("data/settings.json"), "?");

    try (Bench bench = Bench.inMemory(root)) {
      bench.machine().start(Launch.of("probe"));
      bench.play("type tick", "key enter");

      assertThat(bench.notice())
          .contains("stopped", "settings.json was damaged", "probe.json was damaged");
      assertThat(bench.machine().notice().warnings()).hasSize(2);
    }
  }

  @Test
  void aSecondHostCannotPlayTheSameSave() {
    try (Bench first = Bench.inMemory(root).start("probe");
        Bench second = Bench.inMemory(root).play("tap cartridge-probe")) {
      assertThat(second.notice()).contains("being played in another Cartouche");

      first.play("tap count", "tap exit");
      assertThat(second.play("tap cartridge-probe").value("count")).isEqualTo("1");
    }
  }

  @Test
  void aGameThatOwesAFrameForFiveSecondsIsStalledUntilGivenMoreTime() {
    MemoryCartridges probe = new MemoryCartridges();
    try (Bench bench =
        Bench.inMemory(root, Pace.REAL_TIME, probe).start("probe").play("wait 0.1")) {
      Host host = bench.machine().host();
      probe.silent = true;
      bench.machine().advance(1);
      for (int round = 0; round < 2; round++) {
        probe.nanos += 5_000_000_000L;
        assertThat(host.playing().orElseThrow().activity()).isEqualTo(Host.Activity.PLAYING);
        probe.nanos++;
        assertThat(host.playing().orElseThrow().activity()).isEqualTo(Host.Activity.STALLED);
        host.resume();
      }
    }
  }
}
