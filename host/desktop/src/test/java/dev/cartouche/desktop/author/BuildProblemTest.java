package dev.cartouche.desktop.author;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildProblemTest {
  @Test
  void aCompileErrorIsGivenOnceWithItsLineOfCode(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("A.java"), "class A {\r\n\tint a = b;\r\n}");
    String error = "[ERROR] " + file + ":[2,10] cannot find symbol";

    List<BuildProblem> found =
        BuildProblem.in(
            List.of(
                "[ERROR] COMPILATION ERROR : ",
                error,
                "  symbol:   variable b",
                "[ERROR] Failed to execute goal compile: Compilation failure",
                error));

    assertThat(found)
        .containsExactly(
            new BuildProblem("A.java:2", "cannot find symbol; symbol: variable b", "int a = b;"));
  }

  @Test
  void anyOtherFailureIsMavensFirstReason() {
    List<String> output =
        List.of(
            "[ERROR] [ERROR] Some problems were encountered while processing the POMs:",
            "[FATAL] Non-parseable POM -> [Help 2]");

    assertThat(BuildProblem.in(output))
        .containsExactly(new BuildProblem("Maven", "Non-parseable POM", ""));
  }
}
