package dev.cartouche.nonogram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColorIT {
  @TempDir Path data;

  @Test
  void aColourPuzzleIsPaintedSavedJudgedAndWon() throws IOException {
    Path flag =
        Files.writeString(data.resolve("flag.non"), "title Flag\nwidth 3\nheight 2\ngoal rrrbb0");
    try (Player player = Player.start(Nonogram.JAR, data, Options.defaults().file(flag))) {
      assertThat(player.regions("color-")).extracting(Region::value).containsExactly("on", "off");
      assertThat(player.label("column-0")).isEqualTo("1 1");
      player.run("tap color-2\ndrag cell-0-0 cell-0-2\ntap hint");
      assertThat(player.label("message")).contains("colour");
      player.run("tap color-1\ndrag cell-0-0 cell-0-2");
      assertThat(player.value("row-0")).as("painted over").isEqualTo("1");

      player.quitAndResume();
      player.tap("undo");
      assertThat(player.label("cell-0-1")).isEqualTo("Colour 2");
      player.run("tap redo\ntap tool\ntap cell-1-2");
      assertThat(player.regions("color-")).extracting(Region::value).containsOnly("off");
      assertThat(Nonogram.row(player, 1)).isEqualTo("..x");

      player.run("tap color-1\ntap lives\ntap cell-1-0");
      assertThat(player.value("lives")).isEqualTo("2");
      assertThat(player.label("cell-1-0")).as("put right").isEqualTo("Colour 2");
      player.run("key e\nkey right\nkey space\nwait 0.1");
      assertThat(player.label("result")).isEqualTo("Flag");
    }
  }

  @Test
  void everyPaletteFitsEveryWindow() throws IOException {
    int level = Nonogram.levelOf("Flower");
    try (Player player = Nonogram.inLevel(data, level)) {
      LayoutAssertions.assertFits(player, "color-3");
      Nonogram.draw(player, Nonogram.solution(level));
      assertThat(player.label("result")).isEqualTo("Flower");

      player.drop(
          Files.writeString(data.resolve("a.non"), "width 4\nheight 4\ngoal abcdefghijklmnop"));
      LayoutAssertions.assertFits(player, "color-16");
    }
  }
}
