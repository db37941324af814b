package dev.cartouche.runtime.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.testing.Bench;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveBundleTest {
  private static final String SAVE = "{\"format\":1,\"schema\":1,\"data\":{\"count\":7}}";

  @TempDir Path here;
  @TempDir Path there;

  @Test
  void progressMovesToAnotherDeviceAndWhatItReplacesIsKept() {
    Path file = here.resolve("data/exports/my-games.cartouche-saves");
    try (Bench bench = Bench.inMemory(here)) {
      bench.machine().host().exportSaves();
      assertThat(bench.notice()).isEqualTo("There are no saves yet.");
      bench.start("probe").play("tap count", "tap count").machine().host().exportSaves();
      assertThat(bench.notice()).isEqualTo("Saved " + file);
    }

    try (Bench bench =
        Bench.inMemory(there).play("tap cartridge-probe", "tap count", "drop " + file)) {
      assertThat(bench.notice())
          .isEqualTo("Loaded 1 save. A copy is kept of each that was replaced.");
      assertThat(bench.play("tap cartridge-probe").value("count")).isEqualTo("2");
    }
    assertThat(there.resolve("data/saves/probe.replaced-1.json"))
        .content()
        .contains("\"count\" : 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void aFileThatAnEditorRewroteStillLoads(String charset) throws IOException {
    Path file = here.resolve("Copy (1).CARTOUCHE-SAVES");
    Files.writeString(
        file, "\ufeff{\r\n\"saves\":{\"probe\":" + SAVE + "}}\r\n\r\n", Charset.forName(charset));

    try (Bench bench = Bench.inMemory(there).play("drop " + file, "tap cartridge-probe")) {
      assertThat(bench.value("count")).isEqualTo("7");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {"saves":{"probe":SAVE                     | it ends too soon
      {"format":2,"saves":{"probe":SAVE}}        | it is from a newer Cartouche
      SAVE                                       | it has no saves in it
      {"saves":{"probe":SAVE,"../settings":SAVE}}| "../settings" is not a save
      {"saves":{"probe":SAVE,"other":{}}}        | it has no format number
      """)
  void aBadFileChangesNothingAndTheGameGoesOn(String text, String cause) throws IOException {
    Path file = Files.writeString(here.resolve("a.cartouche-saves"), text.replace("SAVE", SAVE));

    try (Bench bench = Bench.inMemory(there).start("probe").play("tap count", "drop " + file)) {
      assertThat(bench.notice()).startsWith("a.cartouche-saves was not loaded: ").contains(cause);
      assertThat(bench.value("count")).isEqualTo("1");
      assertThat(there.resolve("data/saves/probe.json")).content().contains("\"count\" : 1");
    }
  }
}
