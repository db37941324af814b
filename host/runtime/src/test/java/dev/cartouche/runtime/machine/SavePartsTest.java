package dev.cartouche.runtime.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.machine.Pace;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.MemoryCartridges;
import dev.cartouche.spi.Cartridge;
import dev.cartouche.spi.Console;
import dev.cartouche.spi.Data;
import dev.cartouche.spi.Game;
import dev.cartouche.spi.Save;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavePartsTest {
  private static final Data ONE = Data.empty().with("n", 1);
  private static final Data TWO = Data.empty().with("n", 2);

  @TempDir Path root;

  @Test
  void aMoveLeavesThePartsAloneAndAnEmptyOneIsRemoved() throws IOException {
    play(1, save -> List.of("b", "a").forEach(name -> save.part(name).write(ONE)));
    Files.delete(file("probe.part-a.json.bak"));

    play(
        1,
        save -> {
          assertThat(save.parts()).containsExactly("a", "b");
          assertThat(save.part("a").read()).isEqualTo(ONE);
          save.write(TWO);
          save.part("b").write(Data.empty());
          assertThat(save.parts()).containsExactly("a");
        });

    assertThat(file("").toFile().list())
        .containsExactlyInAnyOrder("probe.json", "probe.json.bak", "probe.part-a.json");
  }

  @Test
  void aDamagedPartComesBackFromItsCopy() throws IOException {
    play(1, save -> save.part("a").write(ONE));
    Files.writeString(file("probe.part-a.json"), "{\"form");

    assertThat(play(1, save -> assertThat(save.part("a").read()).isEqualTo(ONE)))
        .contains("probe.part-a.json was damaged");
  }

  @Test
  void eachSchemaKeepsItsOwnPart() {
    play(1, save -> save.part("a").write(ONE));
    play(
        2,
        save -> {
          assertThat(save.part("a").schema()).isEqualTo(1);
          save.part("a").write(TWO);
        });

    play(1, save -> assertThat(save.part("a").read()).isEqualTo(ONE));
    play(2, save -> assertThat(save.part("a").read()).isEqualTo(TWO));
  }

  @Test
  void aNameCannotLeadAnywhereElse() {
    play(
        1,
        save ->
            List.of("", "../other", "a.schema-1", "Up", "x".repeat(41))
                .forEach(
                    name ->
                        assertThatThrownBy(() -> save.part(name))
                            .hasMessageContaining("1 to 40 lower-case")));
  }

  @Test
  void aPartPastItsLimitIsRefusedAndTheMoveIsKept() {
    String told =
        play(
            1,
            save -> {
              save.part("huge").write(Data.empty().with("text", "x".repeat(17 << 20)));
              save.write(ONE);
            });

    assertThat(told).contains("past the limit of 16 MiB");
    play(1, save -> assertThat(List.of(save.read(), save.parts())).containsExactly(ONE, List.of()));
  }

  @Test
  void aFileOfSavesCarriesThePartsAndSetsAsideTheOthers() {
    play(1, save -> save.part("a").write(ONE));
    try (Bench bench = Bench.inMemory(root)) {
      bench.machine().host().exportSaves();
    }
    play(1, save -> List.of("a", "b").forEach(name -> save.part(name).write(TWO)));

    try (Bench bench = Bench.inMemory(root)) {
      bench.play("drop " + root.resolve("data/exports/my-games.cartouche-saves"));
    }

    play(
        1,
        save ->
            assertThat(List.of(save.parts(), save.part("a").read()))
                .containsExactly(List.of("a"), ONE));
    assertThat(file("probe.part-b.replaced-1.json")).content().contains("2");
  }

  /** Returns what the player was told. */
  private String play(int schema, Consumer<Save> use) {
    MemoryCartridges games = new MemoryCartridges();
    games.cartridge =
        new Cartridge() {
          @Override
          public int saveSchema() {
            return schema;
          }

          @Override
          public Game start(Console console) {
            use.accept(console.save());
            return frame -> {};
          }
        };
    try (Bench bench = Bench.inMemory(root, Pace.LOCKSTEP, games)) {
      assertThat(bench.start("probe").machine().failure()).isEmpty();
      return bench.notice();
    }
  }

  private Path file(String name) {
    return root.resolve("data/saves").resolve(name);
  }
}
