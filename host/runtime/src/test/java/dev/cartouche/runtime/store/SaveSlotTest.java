package dev.cartouche.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.save.ClaimedSaves;
import dev.cartouche.core.save.SaveSlot;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.spi.Data;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveSlotTest {
  @TempDir Path root;
  private final List<String> told = Collections.synchronizedList(new ArrayList<>());

  @Test
  void everyKindOfValueComesBackWhole() {
    Data document =
        Data.of(
            Map.of(
                "text",
                "\"\n\0 é 🎲 \ud800",
                "long",
                Long.MIN_VALUE,
                "fraction",
                0.1,
                "round",
                2.0,
                "flag",
                false,
                "list",
                List.of(List.of(), Map.of("", 1))));
    play(1, document);

    assertThat(play(1)).isEqualTo(document);
    assertThat(told).isEmpty();
  }

  @Test
  void theDeepestDocumentAGameCanWriteCanBeRead() {
    Data document = Data.empty();
    for (int depth = 1; depth < 60; depth++) {
      document = Data.empty().with("child", document);
    }
    play(1, document);

    assertThat(play(1)).isEqualTo(document);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{\"format\":1,\"sch",
        "\0\0\0\0\0\0",
        "[]",
        "{}",
        "{\"format\":1,\"schema\":1,\"data\":7}",
        "<html>"
      })
  void aDamagedSaveIsSetAsideForTheLastGoodOne(String damage) throws IOException {
    play(1, move(1), move(2));
    Files.writeString(save("game.json"), damage);

    assertThat(play(1)).isEqualTo(move(1));
    assertThat(save("game.json.damaged-1")).hasContent(damage);
    assertThat(told)
        .singleElement()
        .asString()
        .containsPattern("damaged \\(.+\\), so the last good copy");
    assertThat(play(1)).as("the repair lasts").isEqualTo(move(1));
    assertThat(told).hasSize(1);
  }

  @Test
  void withNoGoodCopyBothAreKeptAndTheGameStartsAfresh() throws IOException {
    play(1, move(1));
    Files.writeString(save("game.json"), "one");
    Files.writeString(save("game.json.bak"), "two");

    assertThat(play(1, move(5))).isEqualTo(Data.empty());
    assertThat(save("game.json.damaged-1")).hasContent("one");
    assertThat(save("game.json.damaged-1.bak")).hasContent("two");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aSaveThatAnEditorRewroteStillOpens(String charset) throws IOException {
    play(1, move(3));
    String edited =
        "\ufeff"
            + Files.readString(save("game.json")).replace("\n", "\r\n").replace(": 1,", ": 1.0,")
            + "\r\n";
    Files.writeString(save("game.json"), edited, Charset.forName(charset));

    assertThat(play(1)).isEqualTo(move(3));
    assertThat(told).isEmpty();
  }

  @Test
  void aNewerFormatIsNeverOverwritten() throws IOException {
    String future = "{\"format\":2,\"anything\":[]}";
    Files.createDirectories(save(""));
    Files.writeString(save("game.json"), future);

    assertThat(play(1, move(1))).isEqualTo(Data.empty());
    assertThat(save("game.json")).hasContent(future);
    assertThat(told).singleElement().asString().contains("newer version");
    assertThat(play(1)).isEqualTo(move(1));
  }

  @Test
  void eachSchemaFindsTheSaveThatItWrote() {
    play(1, move(1));

    assertThat(play(2, move(20))).isEqualTo(move(1));
    assertThat(play(1, move(2))).isEqualTo(move(1));
    assertThat(play(2)).isEqualTo(move(20));
    assertThat(play(1)).isEqualTo(move(2));
    assertThat(told).isEmpty();
  }

  @Test
  void aDiskThatCannotBeWrittenIsReportedOnceAndLosesNothing() throws IOException {
    play(1, move(1));
    Files.createDirectories(save("game.json.tmp").resolve("in-the-way"));

    play(1, move(2), move(3));

    assertThat(told).singleElement().asString().startsWith("Your game could not be saved in ");
    assertThat(play(1)).isEqualTo(move(1));
  }

  @Test
  void aDamagedSaveOnADiskThatCannotBeWrittenStillGivesTheGoodCopy() throws IOException {
    play(1, move(1), move(2));
    Files.writeString(save("game.json"), "?");
    Files.createDirectories(save("game.json.tmp").resolve("in-the-way"));

    assertThat(play(1)).isEqualTo(move(1));
  }

  @Test
  void aFilePastTheLimitIsLeftAlone() throws IOException {
    Files.write(Files.createDirectories(save("")).resolve("game.json"), new byte[17 << 20]);

    play(1, move(1));

    assertThat(save("game.json")).hasSize(17 << 20);
    assertThat(told).singleElement().asString().contains("left alone", "16 MiB");
  }

  @Test
  void aSavePastTheLimitIsRefusedByName() {
    play(1, move(1), Data.empty().with("huge", "x".repeat(16 << 20)));

    assertThat(told)
        .containsExactly("Your game could not be saved: it is past the limit of 16 MiB.");
    assertThat(play(1)).isEqualTo(move(1));
  }

  /**
   * Opens the save as a cartridge of a schema would, makes some moves, and returns what it found.
   */
  private Data play(int schema, Data... moves) {
    DiskStorage storage = new DiskStorage(Bench.foldersIn(root), told::add);
    try (SaveSlot slot = new SaveSlot(new ClaimedSaves(storage, "game"), told::add)) {
      Data found = slot.open(schema).document();
      for (Data move : moves) {
        slot.write("", move);
        storage.flush();
      }
      return found;
    } finally {
      storage.close();
    }
  }

  private Path save(String name) {
    return root.resolve("data/saves").resolve(name);
  }

  private static Data move(int number) {
    return Data.empty().with("move", number);
  }
}
