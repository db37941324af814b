package dev.cartouche.runtime.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Pace;
import dev.cartouche.core.wire.Input;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.MemoryCartridges;
import dev.cartouche.runtime.testing.Waiting;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
  private static final List<String> STATE =
      List.of("count", "events", "ticks", "seed", "level", "muted");

  @TempDir Path root;

  @Test
  void aRecordingReplaysTickForTickAndLeavesOtherProgressAlone() throws IOException {
    Path recording = root.resolve("bug report.txt");
    Path puzzle = Files.writeString(root.resolve("a #1.non"), "é\n#");
    Path elsewhere = root.resolve("elsewhere");

    Bench.inMemory(root).start("probe").play("tap count", "tap count").close();
    List<String> played;
    try (Bench window = Bench.inMemory(root, Pace.REAL_TIME, new MemoryCartridges())) {
      window
          .machine()
          .start(
              new Launch("probe", OptionalInt.of(7), OptionalLong.empty(), new DiskFile(puzzle))
                  .through(new Recording(recording, message -> {})::tap));
      window.runUntil(
          () ->
              window.machine().host().playing().orElseThrow().activity() == Host.Activity.PLAYING);
      window.play(
          "press 5 5",
          "release",
          "press 5 55",
          "release",
          "type \"a #é\"",
          "key ctrl+z",
          "wheel 0.25",
          "pinch 2",
          "pad x",
          "keydown left",
          "key f1",
          "key f1",
          "resize 3000x1700",
          "pointer finger",
          "press 10.3 10.7",
          "release",
          "wait 0.2",
          "type done");
      // No tick follows this, so an answer that has it is the last word, however late it comes.
      window.machine().input(new Input.Typed("!"));
      Waiting.until(
          () ->
              window
                  .machine()
                  .regions()
                  .named("events")
                  .filter(events -> events.value().endsWith("typed !"))
                  .isPresent());
      played = stateOf(window);
    }
    assertThat(played.get(0)).isEqualTo("4");
    Files.delete(puzzle);

    try (Bench fresh = Bench.inMemory(elsewhere).play(Files.readAllBytes(recording))) {

      assertThat(stateOf(fresh)).isEqualTo(played);
    }
    assertThat(elsewhere.resolve("data/saves/probe.json")).content().contains("\"count\" : 4");

    Bench.inMemory(root).start("probe").play("tap count").close();
    try (Bench own = Bench.inMemory(root).start("probe").play(Files.readAllBytes(recording))) {
      assertThat(stateOf(own)).isEqualTo(played);
    }
    assertThat(root.resolve("data/saves/probe.json")).content().contains("\"count\" : 5");
  }

  @Property(seed = "5", tries = 200)
  void anyEventSurvivesItsLine(@ForAll String text, @ForAll long seed) {
    Random random = new Random(seed);
    String whole = new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    double x = random.nextGaussian() * Math.pow(10, random.nextInt(12) - 6);
    List<Input> inputs =
        List.of(
            new Input.Typed(whole),
            new Input.Keystroke(
                random.nextBoolean(),
                whole,
                "#",
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean()),
            new Input.Point(Input.Phase.CANCEL, Input.Tip.FINGER, 3, x, -x),
            new Input.PadStick("right", x, 1),
            new Input.File(whole, whole.getBytes(StandardCharsets.UTF_8)));

    for (Input input : inputs) {
      assertThat(EventCodec.read(new Line(EventCodec.write(input))))
          .usingRecursiveComparison()
          .isEqualTo(input);
    }
  }

  private static List<String> stateOf(Bench bench) {
    return STATE.stream().map(bench::value).toList();
  }
}
