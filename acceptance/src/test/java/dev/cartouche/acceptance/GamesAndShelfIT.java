package dev.cartouche.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.acceptance.Launch.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the games ask of the host's screens, which the test kit does not have. */
class GamesAndShelfIT {
  @ParameterizedTest
  @CsvSource({"knot, 0 of 30 stars", "sort, Daily ready", "words, Daily ready"})
  void aGameOpensTheSettingsAndLeavesAStatus(String id, String status, @TempDir Path folder)
      throws Exception {
    Result result =
        new Launch(folder)
            .reading(
                "tap cartridge-" + id,
                "tap how-to-play",
                "tap settings",
                "tap settings-done",
                "tap close",
                "tap exit",
                "expect status-" + id + " " + status)
            .run("run", "--script", "-");
    assertThat(result).isEqualTo(new Result(0, "", ""));
  }

  @Test
  void aPuzzleDroppedOnTheShelfOpensInNonogramWhoseMenuHasTheSettings(@TempDir Path folder)
      throws Exception {
    Path formats = Path.of("cartridge-nonogram/src/test/resources/dev/cartouche/nonogram/formats");
    Files.copy(Launch.ROOT.resolve(formats).resolve("reported/dog.pbn"), folder.resolve("dog.pbn"));
    Result result =
        new Launch(folder)
            .reading(
                "drop dog.pbn",
                "exact verdict line-solvable",
                "tap menu",
                "tap settings",
                "tap settings-done",
                "tap exit",
                "expect status-nonogram Daily ready")
            .run("run", "--script", "-");
    assertThat(result).isEqualTo(new Result(0, "", ""));
  }
}
