package dev.cartouche.desktop.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuickParserTest {
  @Test
  void foldersCountBeforeOrAfterTheCommandAndTheLastOneWins() {
    var list =
        (ListCommand)
            QuickParser.read(
                "--data", "a/b", "--plugins", "c/d", "list", "--json", "--data", "e/f");

    assertThat(list.json).isTrue();
    assertThat(list.options().data).isEqualTo(Path.of("e/f"));
    assertThat(list.options().plugins).isEqualTo(Path.of("c/d"));
  }

  @Test
  void noCommandIsTheShelf() {
    assertThat(QuickParser.read()).isInstanceOf(ShelfCommand.class);
    assertThat(QuickParser.read("--data", "./list")).isInstanceOf(ShelfCommand.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--help",
        "list --help",
        "list list",
        "--json list",
        "--data",
        "--data list",
        "list --data --plugins=a/b",
        "list a/b",
        "play knot --data a/b"
      })
  void anythingElseIsLeftToTheParser(String line) {
    assertThat(QuickParser.read(line.split(" "))).isNull();
  }
}
