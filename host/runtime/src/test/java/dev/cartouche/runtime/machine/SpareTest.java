package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.Host;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The guest that waits, with the shelf's cartridges loaded, for one to be picked. */
@Isolated("It takes this process's only guest for the spare")
class SpareTest {
  @TempDir Path root;

  @Test
  void aPreloadedCartridgeRunsNoCodeUntilItIsPicked() {
    write("faulty", TestJar.tame("faulty").file("fail.txt", "static"));
    try (Bench bench = new Bench(Bench.foldersIn(root), Timing.WINDOW)) {
      awaitPreloads(bench, 1);

      bench.start("faulty").runUntil(() -> bench.machine().failure().isPresent());
      // A class that had failed once already would only be reported as missing.
      assertThat(bench.machine().failure().orElseThrow())
          .contains("asked to")
          .doesNotContain("NoClassDef");
    }
  }

  @Test
  void damagedOrEnormousClassesCostAnotherCartridgeNothing() {
    TestJar damaged = TestJar.tame("a-damaged");
    byte[] real = damaged.contentOf("game/Main.class");
    write("a", damaged.file("game/Cut.class", Arrays.copyOf(real, 40)));
    write("b", TestJar.tame("b-huge").file("game/Huge.class", Arrays.copyOf(real, 16 << 20)));
    write("c", TestJar.tame("c-sound"));
    try (Bench bench = new Bench(Bench.foldersIn(root), Timing.WINDOW)) {
      assertThat(bench.machine().host().cartridges()).hasSize(3);
      ProcessHandle spare = awaitPreloads(bench, 3);

      Host host = bench.machine().host();
      bench
          .start("c-sound")
          .runUntil(() -> host.playing().orElseThrow().activity() == Host.Activity.PLAYING);
      assertThat(guests()).containsExactly(spare);
    }
  }

  @Test
  void aGameWithFullAccessIsNeitherPreloadedNorGivenTheSpare() {
    write("a", TestJar.probe("a-full", "1.0.0"));
    write("b", TestJar.tame("b-tame"));
    try (Bench bench = new Bench(Bench.foldersIn(root), Timing.WINDOW)) {
      ProcessHandle spare = awaitPreloads(bench, 1);
      assertThat(classesOf(spare)).noneMatch(line -> line.contains("probe."));

      Host host = bench.machine().host();
      bench
          .start("a-full")
          .runUntil(() -> host.playing().orElseThrow().activity() == Host.Activity.PLAYING);
      assertThat(guests()).hasSize(1).doesNotContain(spare);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"KILL", "STOP"})
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs signals")
  void aGameIsNotBlamedForASpareThatDiedOrStalled(String signal) throws Exception {
    write("sound", TestJar.tame("sound"));
    try (Bench bench = new Bench(Bench.foldersIn(root), Timing.WINDOW)) {
      bench.runUntil(() -> !guests().isEmpty());
      ProcessHandle spare = guests().get(0);
      assertThat(
              new ProcessBuilder("sh", "-c", "kill -" + signal + " " + spare.pid())
                  .start()
                  .waitFor())
          .isZero();

      Host host = bench.machine().host();
      bench
          .start("sound")
          .runUntil(() -> host.playing().orElseThrow().activity() == Host.Activity.PLAYING);
      assertThat(guests()).hasSize(1).doesNotContain(spare);
      assertThat(bench.notice()).isEmpty();
    }
  }

  @Test
  void aSpareThatHoldsARemovedCartridgeIsReplaced() throws IOException {
    write("gone", TestJar.tame("gone"));
    write("stays", TestJar.tame("stays"));
    try (Bench bench = new Bench(Bench.foldersIn(root), Timing.WINDOW)) {
      bench.runUntil(() -> !guests().isEmpty());
      ProcessHandle spare = guests().get(0);
      bench.machine().host().inView("gone");

      Files.delete(root.resolve("plugins/gone.jar"));

      bench.runUntil(() -> !spare.isAlive() && !guests().isEmpty());
      assertThat(guests()).hasSize(1).doesNotContain(spare);
    }
  }

  private void write(String name, TestJar jar) {
    jar.writeTo(root.resolve("plugins/" + name + ".jar"));
  }

  private static ProcessHandle awaitPreloads(Bench bench, int count) {
    Host host = bench.machine().host();
    bench.runUntil(() -> !guests().isEmpty());
    ProcessHandle spare = guests().get(0);
    host.cartridges().forEach(card -> host.inView(card.id()));
    // A JVM that is still starting would die of the signal that jcmd sends.
    bench.runUntil(() -> spare.info().totalCpuDuration().orElseThrow().toMillis() > 200);
    bench.runUntil(
        () -> classesOf(spare).filter(line -> line.contains("game.Main/")).count() == count);
    return spare;
  }

  private static List<ProcessHandle> guests() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("dev.cartouche.guest"))
        .toList();
  }

  private static Stream<String> classesOf(ProcessHandle jvm) {
    String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
    try {
      Process asking =
          new ProcessBuilder(jcmd, Long.toString(jvm.pid()), "VM.class_hierarchy").start();
      return new String(asking.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
