package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.process.Tools;
import dev.cartouche.runtime.store.Folders;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import dev.cartouche.runtime.testing.Waiting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A game in its own process. Whatever it does, the player ends on the shelf with a notice and a
 * whole save.
 */
@Execution(ExecutionMode.CONCURRENT)
class GuestProcessTest {
  @TempDir Path root;

  @BeforeEach
  void install() {
    TestJar.probe("probe", "1.0.0").writeTo(root.resolve("plugins/probe.jar"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tick      | asked to [31m fail
      draw      | asked to [31m fail
      exit      | it exited with status 0
      halt      | it exited with status 7
      flood     | it was not responding for 10 seconds
      heap      | it ran out of memory, at the limit of 512 MiB
      stack     | StackOverflowError
      job       | StackOverflowError
      garbage   | Something other than a message was written to the pipe
      nan       | must be finite, but one is NaN
      index     | A triangle names vertex 9
      image     | The image is damaged
      marks     | A frame can hold at most 100000 things
      resources | past the limit of 256 MiB
      """)
  void inAScript(String mischief, String cause) {
    try (Bench bench = Bench.in(root).play("tap cartridge-probe", "tap count")) {
      long pid = Long.parseLong(bench.value("pid"));

      bench.play("type " + mischief, "key enter", "wait 0.25", "expect cartridge-probe");

      assertThat(bench.notice()).startsWith("Probe probe stopped: ").contains(cause);
      assertThat(ProcessHandle.of(pid)).isEmpty();
      assertThat(bench.play("tap cartridge-probe").value("count")).isEqualTo("1");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"static", "constructor", "start", "draw"})
  void beforeItsFirstFrame(String where) {
    TestJar.probe("broken", "1.0.0")
        .file("fail.txt", where)
        .writeTo(root.resolve("plugins/broken.jar"));

    try (Bench bench = Bench.in(root).play("tap cartridge-broken", "expect cartridge-broken")) {
      assertThat(bench.notice())
          .isEqualTo("Probe broken could not start: IllegalStateException: asked to [31m fail.");
      bench.play("tap cartridge-probe", "expect count 0");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"sleep", "spin", "sounds"})
  void inAWindowAStalledGameIsOfferedForClosing(String mischief) {
    try (Bench bench = new Bench(Bench.foldersIn(root), Timing.WINDOW)) {
      bench.machine().start(Launch.of("probe"));
      Host host = bench.machine().host();
      bench.runUntil(() -> host.playing().orElseThrow().activity() == Host.Activity.PLAYING);

      bench.play("type " + mischief, "key enter");
      bench.runUntil(() -> host.playing().orElseThrow().activity() == Host.Activity.STALLED);
      assertThat(bench.machine().picture()).as("the game's last frame, and the overlay").hasSize(2);

      bench.play("tap host-shelf", "expect cartridge-probe");

      assertThat(bench.notice()).isEqualTo("Probe probe stopped: it was not responding.");
    }
  }

  @Test
  void anAuthorHearsEveryLevelAndTheStackTraceAfterAFlood() {
    List<String> heard = Collections.synchronizedList(new ArrayList<>());
    try (Bench bench =
        new Bench(Bench.foldersIn(root), Timing.SCRIPT, Diagnostics.to(heard::add))) {
      bench.play(
          "tap cartridge-probe",
          "type chatter",
          "key enter",
          "type debug",
          "key enter",
          "type tick",
          "key enter");
      Waiting.until(
          () -> List.copyOf(heard).stream().anyMatch(line -> line.contains("Mischief.failIf")));
    }
    assertThat(List.copyOf(heard))
        .contains("9999")
        .anyMatch(line -> line.endsWith("probe: a small thing"));
  }

  @Test
  void printingDoesNoHarm() {
    try (Bench bench =
        Bench.in(root).start("probe").play("type chatter", "key enter", "tap count")) {
      assertThat(bench.value("count")).isEqualTo("1");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tap exit", "type tick\nkey enter", "type halt\nkey enter"})
  void threadsAndProcessesThatItLeavesEndWithIt(String ending) {
    try (Bench bench = Bench.in(root).play("tap cartridge-probe", "type linger", "key enter")) {
      long child = Long.parseLong(bench.value("report"));
      assertThat(ProcessHandle.of(child)).isPresent();

      assumeTrue(
          !ending.contains("halt") || OS.LINUX.isCurrentOs(), "only Linux can find an orphan");
      bench.play(ending, "expect cartridge-probe");

      Waiting.untilGone(child);
    }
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
  void aGameSeesTheJdkButNotTheHost() {
    try (Bench bench = Bench.in(root).start("probe").play("type host", "key enter")) {
      assertThat(bench.value("report")).isEqualTo("falsefalsetrue");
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
