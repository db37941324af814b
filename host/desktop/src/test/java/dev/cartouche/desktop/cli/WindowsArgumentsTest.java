package dev.cartouche.desktop.cli;

import static dev.cartouche.desktop.cli.WindowsArguments.split;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowsArgumentsTest {
  @Test
  void quotesAndBackslashesFollowTheCRuntime() {
    assertThat(split(" \t")).isEmpty();
    assertThat(split("\"a b c\"  d\te \"\"")).containsExactly("a b c", "d", "e", "");
    assertThat(split("a\\\\\\b d\"e f\"g h")).containsExactly("a\\\\\\b", "de fg", "h");
    assertThat(split("a\\\\\\\"b c")).containsExactly("a\\\"b", "c");
    assertThat(split("a\\\\\\\\\"b c\" d")).containsExactly("a\\\\b c", "d");
    assertThat(split("a\"b\"\" c d")).containsExactly("ab\" c d");
  }

  @Test
  void anyWordsSurviveBeingQuoted() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      List<String> words = Stream.generate(() -> word(random)).limit(random.nextInt(4)).toList();

      assertThat(split(words.stream().map(WindowsArgumentsTest::quote).collect(joining(" "))))
          .isEqualTo(words);
    }
  }

  @Test
  void onlyWildcardsOutsideQuotesAreExpanded(@TempDir Path folder) throws IOException {
    for (String name : List.of("b.jar", "a.jar", "[a]{1}.zip", "a1.zip")) {
      Files.createFile(folder.resolve(name));
    }
    String in = folder + File.separator;
    String quoted = quote(in);

    assertThat(split(quoted + "*.jar")).containsExactly(in + "a.jar", in + "b.jar");
    assertThat(split(quoted + "[a]{?}.zip")).containsExactly(in + "[a]{1}.zip");
    assertThat(split(quote(in + "*.jar"))).containsExactly(in + "*.jar");
    assertThat(split(quoted + "*.txt absent/*")).containsExactly(in + "*.txt", "absent/*");
  }

  private static String word(Random random) {
    String letters = "aД \t\"\\*?";
    return random
        .ints(random.nextInt(7), 0, letters.length())
        .mapToObj(at -> letters.substring(at, at + 1))
        .collect(joining());
  }

  private static String quote(String word) {
    return '"' + word.replaceAll("(\\\\+)(?=\"|$)", "$1$1").replace("\"", "\\\"") + '"';
  }
}
