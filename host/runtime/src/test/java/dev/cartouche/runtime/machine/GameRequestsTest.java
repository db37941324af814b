package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.host.Host;
import dev.cartouche.core.host.PickedFile;
import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Pace;
import dev.cartouche.core.settings.Setting;
import dev.cartouche.runtime.script.Recording;
import dev.cartouche.runtime.store.DiskFile;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.MemoryCartridges;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.OpenedFile;
import dev.cartouche.spi.Region;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameRequestsTest {
  @TempDir Path root;
  private final MemoryCartridges games = new MemoryCartridges();
  private Consumer<Console> onKey = console -> {};
  private Consumer<Console> onTick = console -> {};

  @Test
  void aStatusOutlivesTheHostAndChangesAtMidnight() {
    onKey = console -> console.status("Done\non " + console.today(), "Ready" + "!".repeat(100));
    try (Bench bench = open().start("probe")) {
      bench.play("key a");
    }

    try (Bench bench = open()) {
      Host host = bench.machine().host();
      assertThat(host.status(games.ready().get(0)))
          .matches("Done.+on 2026-01-01")
          .doesNotContain("\n");
      games.day++;
      assertThat(host.status(games.ready().get(0))).startsWith("Ready!").hasSizeLessThan(45);
    }
  }

  @Test
  void theDateAndTheLanguageChangeDuringPlay() {
    try (Bench bench = open().start("probe")) {
      bench.play("exact seen 2026-01-01 en []");
      games.day++;
      bench.machine().host().settings().set(Setting.LANGUAGE, "ZH_hant_tw");
      bench.play("exact seen 2026-01-02 zh-Hant-TW []");
    }
  }

  @Test
  void aGameCannotHoldThePlayerInTheSettings() {
    onTick = Console::openSettings;
    try (Bench bench = open().start("probe")) {
      bench.play("wait 0.1", "absent host-menu", "keydown a", "expect host-menu");
      bench.machine().host().resume();
      bench.play("keyup a", "wait 0.1", "absent host-menu");
    }
  }

  @Test
  void aFileIsAskedForOnceAPressAndReachesOnlyTheAsker() throws IOException {
    Path picked = Files.writeString(root.resolve("level.jar"), "#");
    onTick = Console::askForFile;
    try (Bench bench = open().start("probe")) {
      assertThatThrownBy(() -> bench.play("wait 0.1", "pick " + picked))
          .hasMessageContaining("has not asked");
      bench.play("key a", "pick " + picked, "expect seen [level.jar]");
      assertThat(bench.machine().takeFileRequest()).isEmpty();

      Consumer<PickedFile> late = bench.play("key a").machine().takeFileRequest().orElseThrow();
      bench.start("probe");
      late.accept(new DiskFile(picked));
      bench.play("wait 0.1", "expect seen []");
    }
  }

  @Test
  void aRecordingKeepsTheDateTheLanguageAndThePartsAndOpensNoCard() throws IOException {
    Path script = root.resolve("game.script");
    onKey =
        console -> {
          console.save().part("p" + console.save().parts().size()).write(Data.empty().with("n", 1));
          console.openSettings();
        };
    games.day += 40;
    try (Bench bench = open().start("probe")) {
      bench.play("key a").machine().host().settings().set(Setting.LANGUAGE, "de");
      bench
          .start(Launch.of("probe").through(new Recording(script, sentence -> {})::tap))
          .play("key a");
    }

    games.day = 0;
    try (Bench bench = Bench.inMemory(root.resolve("other"), Pace.LOCKSTEP, games)) {
      bench
          .play(Files.readAllBytes(script))
          .play("exact seen 2026-02-10 de [p0, p1]", "absent host-menu");
    }
  }

  @Test
  void exactAndAbsentFailWhereExpectWouldPass() {
    try (Bench bench = open().start("probe")) {
      bench.play("expect seen 2026");
      assertThatThrownBy(() -> bench.play("exact seen 2026"))
          .hasMessageContaining("Expected exactly");
      assertThatThrownBy(() -> bench.play("absent seen")).hasMessageContaining("but it is there");
    }
  }

  private Bench open() {
    games.cartridge = Asker::new;
    return Bench.inMemory(root, Pace.LOCKSTEP, games);
  }

  private final class Asker implements Game {
    private final Console console;
    private final List<String> opened = new ArrayList<>();

    Asker(Console console) {
      this.console = console;
    }

    @Override
    public void draw(Frame frame) {
      List<String> held = opened.isEmpty() ? console.save().parts() : opened;
      frame.region(
          Region.label(
              "seen",
              console.today() + " " + console.preferences().language() + " " + held,
              frame.window()));
    }

    @Override
    public void tick() {
      onTick.accept(console);
    }

    @Override
    public void keyDown(Key key) {
      onKey.accept(console);
    }

    @Override
    public void opened(OpenedFile file) {
      opened.add(file.name());
    }
  }
}
