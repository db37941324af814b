package dev.cartouche.runtime.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.runtime.process.Diagnostics;
import dev.cartouche.runtime.testing.Bench;
import dev.cartouche.runtime.testing.TestJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Execution(ExecutionMode.CONCURRENT)
class ConformanceTest {
  @TempDir Path root;

  @Test
  void aSoundCartridgePassesEveryCheckAndHearsOfItsWaste() {
    assertThat(check(flawed("wasteful").field("opens", List.of(".level"))))
        .noneMatch(CheckResult::isFailure)
        .anyMatch(finding -> finding.remark().contains("afresh in each draw: 1"))
        .extracting(CheckResult::check)
        .containsExactly("manifest", "start", "input", "seed", "save", "buttons", "budget");
  }

  @Test
  void aCharacterThatNoFontHasIsNotedAndFailsNothing() {
    TestJar jar =
        flawed("none")
            .field("name", "倉庫 한")
            .field("translations", Map.of("ko", Map.of("summary", "가")))
            .file("messages/ko.properties", "won = 나");

    assertThat(check(jar))
        .noneMatch(finding -> finding.remark().contains("U+5009"))
        .filteredOn(CheckResult::isNote)
        .singleElement()
        .matches(finding -> !finding.isFailure())
        .asString()
        .contains("U+D55C", "U+AC00", "U+B098");
  }

  @Test
  void aBadManifestOrCoverFails() {
    assertThat(check(flawed("none").field("version", "1")))
        .singleElement()
        .matches(CheckResult::isFailure)
        .asString()
        .contains("\"version\"")
        .doesNotContain("author");
    assertThat(check(flawed("none").file("module-info.class", (byte[]) null)).get(0).fix())
        .startsWith("You must add a module-info.java");
    assertThat(check(flawed("blank").field("cover", "none.png")))
        .first()
        .matches(CheckResult::isFailure)
        .asString()
        .contains("none.png");
  }

  @Tag("soak")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      wide    | start   | asked to
      blank   | start   | draws nothing
      pad     | input   | (pad
      clock   | seed    | different frames
      impure  | seed    | different frames
      forgets | save    | as if it had none
      small   | buttons | "count" is 48x30 dp
      fixed   | buttons | off screen in a window of 360x640
      slow    | budget  | A tick and a draw take
      dense   | budget  | 600,000 triangles
      """)
  void eachFlawFailsItsCheckAlone(String flaw, String check, String remark) {
    assertThat(check(flawed(flaw)))
        .filteredOn(CheckResult::isFailure)
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.check()).isEqualTo(check);
              assertThat(finding.remark()).contains(remark);
            });
  }

  @Tag("soak")
  @ParameterizedTest
  @CsvSource({
    "empty, an empty file as \"empty.zip\"",
    "junk, random bytes as \"junk.zip\"",
    "cut, the first 7 bytes of \"levels/one.level\""
  })
  void aGameThatThrowsOnABadFileFails(String flaw, String file) {
    TestJar jar =
        flawed(flaw)
            .field("opens", List.of(".zip", ".level"))
            .file("levels/one.level", "begin 1234 end");

    assertThat(check(jar))
        .filteredOn(CheckResult::isFailure)
        .singleElement()
        .matches(finding -> finding.check().equals("files"))
        .asString()
        .contains(file, "asked to");
  }

  @Test
  void aGameThatCannotReadItsOwnSaveFails() {
    assertThat(check(flawed("chokes")))
        .filteredOn(CheckResult::isFailure)
        .singleElement()
        .asString()
        .contains("could not start");
  }

  private static TestJar flawed(String flaw) {
    return TestJar.probe("game", "1.0.0").file("flaw.txt", flaw);
  }

  private List<CheckResult> check(TestJar jar) {
    List<CheckResult> findings = new ArrayList<>();
    Conformance.check(
        jar.writeTo(root.resolve("game.jar")),
        Bench.foldersIn(root),
        Diagnostics.NONE,
        findings::add);
    return findings;
  }
}
