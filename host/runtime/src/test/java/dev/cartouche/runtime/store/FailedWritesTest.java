package dev.cartouche.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cartouche.core.save.ClaimedSaves;
import dev.cartouche.core.save.SaveSlot;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import dev.cartouche.runtime.testing.Waiting;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A disk that fails for a while loses nothing. */
class FailedWritesTest {
  private static final String RECOVERED = "Saving works again, and nothing was lost.";

  @TempDir Path root;
  private final List<String> told = new CopyOnWriteArrayList<>();

  @Test
  void aSaveAndASettingAreWrittenOnceTheyCanBeWithNoFurtherMove() throws IOException {
    List<Path> obstacles = List.of(block("saves/game.json"), block("settings.json"));
    DiskStorage storage = storage();
    SaveSlot slot = new SaveSlot(new ClaimedSaves(storage, "game"), told::add);
    slot.open(1);
    slot.write("", move(1));
    slot.write("", move(2));
    storage.keepSetting("muted", true);
    Waiting.until(() -> told.size() == 2);

    obstacles.forEach(Trees::delete);

    Waiting.until(() -> told.contains(RECOVERED));
    assertThat(told).hasSize(3);
    assertThat(storage.save("game").read().document()).isEqualTo(move(2));
    assertThat(storage.settings().flag("muted", false)).isTrue();
    storage.close();
  }

  @Test
  void aGameThatStartsAgainFindsTheMoveThatCouldNotBeWrittenAndClosingWritesIt()
      throws IOException {
    Path obstacle = block("saves/probe.json");
    try (Bench bench = Bench.inMemory(root)) {
      bench.play("tap cartridge-probe", "tap count", "tap exit", "tap cartridge-probe");
      bench.play("expect count 1", "tap count", "tap exit");
      assertThatThrownBy(() -> storage().claim("probe")).hasMessageContaining("another Cartouche");
      Trees.delete(obstacle);
    }

    try (Bench bench = Bench.inMemory(root).start("probe")) {
      assertThat(bench.value("count")).isEqualTo("2");
    }
  }

  @Test
  void anUpdateDoesNotTakeASaveOverUntilTheOldOneIsKept() throws IOException {
    DiskStorage storage = storage();
    ClaimedSaves saves = new ClaimedSaves(storage, "game");
    Path obstacle = block("saves/game.schema-1.json");
    for (int schema = 1; schema <= 2; schema++) {
      try (SaveSlot slot = new SaveSlot(saves, told::add)) {
        slot.open(schema);
        slot.write("", move(schema));
      }
    }
    assertThat(storage.save("game").read().document()).isEqualTo(move(1));

    Trees.delete(obstacle);
    storage.close();

    assertThat(storage.save("game").read().document()).isEqualTo(move(2));
    assertThat(storage.save("game.schema-1").read().document()).isEqualTo(move(1));
  }

  @Test
  void aSaveTooLargeForThePipeNamesItsOwnLimitAndTheGameGoesOn() {
    TestJar.probe("game", "1.0.0").writeTo(root.resolve("plugins/game.jar"));
    try (Bench bench = Bench.in(root).start("game").play("tap count", "type save", "key enter")) {
      assertThat(bench.notice()).endsWith("past the limit of 16 MiB.");
      assertThat(root.resolve("data/saves/game.json")).content().contains("count");

      bench.play("tap count", "expect count 2");
    }
  }

  @Test
  void settingsThatAreNotUtf8AreCalledThat() throws IOException {
    Files.writeString(
        Files.createDirectories(root.resolve("data")).resolve("settings.json"),
        "{\"format\":1,\"schema\":1,\"data\":{\"theme\":\"forêt\"}}",
        StandardCharsets.ISO_8859_1);

    storage().settings();

    assertThat(told).singleElement().asString().contains("line 1: it is not UTF-8");
  }

  private DiskStorage storage() {
    return new DiskStorage(Bench.foldersIn(root), told::add);
  }

  /** A folder takes the name of the file's draft. File modes would not stop root. */
  private Path block(String name) throws IOException {
    Path draft = root.resolve("data/" + name + ".tmp");
    Files.createDirectories(draft.resolve("in-the-way"));
    return draft;
  }

  private static Data move(int number) {
    return Data.empty().with("move", number);
  }
}
