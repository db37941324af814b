package dev.cartouche.nonogram;

import static dev.cartouche.nonogram.Nonogram.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DrawingIT {
  @TempDir Path data;

  private Player start() throws IOException {
    Path steps = Nonogram.file(data, "steps.nin", "#...#", "##...", "###..", "####.", "#####");
    return Player.start(Nonogram.JAR, data, Options.defaults().file(steps));
  }

  @Test
  void tapsAndStrokesChangeWhatTheyShould() throws IOException {
    try (Player player = start()) {
      assertThat(player.value("tool")).isEqualTo("fill");
      for (String expected : List.of("filled", "crossed", "empty")) {
        player.tap("cell-0-4");
        assertThat(player.value("cell-0-4")).isEqualTo(expected);
      }
      player.tap("cell-0-4");
      assertThat(player.label("row-0")).isEqualTo("1 1");
      assertThat(player.value("row-0")).as("only the second number fades").isEqualTo("01");

      player.rightClick("cell-2-2");
      player.drag("cell-2-0", "cell-3-4");
      assertThat(row(player, 2) + row(player, 3)).isEqualTo("##x##.....");
      player.tap("undo");
      assertThat(row(player, 2)).isEqualTo("..x..");
      player.tap("redo");
      assertThat(row(player, 2)).isEqualTo("##x##");

      player.run("tap tool\ndrag cell-0-0 cell-0-4\ntap cell-0-1");
      assertThat(player.value("tool")).isEqualTo("cross");
      assertThat(row(player, 0)).isEqualTo("x.xx#");

      player.run("tap menu\ntap clear");
      assertThat(row(player, 0)).isEqualTo(".....");
      player.key("ctrl+z");
      assertThat(row(player, 0)).isEqualTo("x.xx#");

      player.tap("tool");
      player.press("cell-4-0");
      player.move("cell-4-4");
      player.resize(900, 500);
      player.move("cell-1-2");
      assertThat(player.value("stroke-length")).isEqualTo("3");
      assertThat(row(player, 4)).isEqualTo("###..");
      player.run("focus off\nfocus on\nrelease");
      assertThat(row(player, 4)).isEqualTo(".....");

      player.run("keydown space\nkey right\nkey right\nfocus off\nfocus on");
      assertThat(row(player, 4)).isEqualTo(".....");
      player.run("paddown a\npad left\npad up\npad left\npadup a");
      assertThat(row(player, 4)).isEqualTo("###..");
      player.pad("lt");
      assertThat(row(player, 4)).isEqualTo(".....");

      assertThat(player.value("camera")).isEqualTo("tilted");
      player.tap("camera");
      assertThat(player.value("camera")).isEqualTo("top");
    }
  }

  @Test
  void hintsAndHeartsRunOut() throws IOException {
    try (Player player = start()) {
      assertThat(player.value("lives")).isEqualTo("off");
      player.run("tap cell-1-4\ntap hint\ntap hint");
      assertThat(player.value("hint")).as("one mistake is charged once").isEqualTo("2");
      assertThat(player.label("message")).contains("not part of the picture");
      player.run("tap undo\ntap hint");
      assertThat(row(player, 4)).as("the whole of what it proves").isEqualTo("#####");
      player.run("tap hint\ntap hint");
      assertThat(player.value("hint")).isEqualTo("0");
      assertThat(player.regions())
          .filteredOn(region -> List.of("filled", "crossed").contains(region.value()))
          .hasSize(9);
      assertThat(player.sounds()).doesNotContain("error");

      player.run("tap undo\ntap undo\ntap lives\ndrag cell-1-0 cell-1-4");
      assertThat(row(player, 1)).isEqualTo("##x..");
      assertThat(player.sounds()).containsOnlyOnce("error");
      player.run("tap undo\ntap lives\ntap lives");
      assertThat(player.value("lives")).isEqualTo("2");

      player.run("tap cell-0-1\ntap cell-0-2");
      player.quitAndResume();
      assertThat(player.value("lives")).isEqualTo("0");
      player.waitSeconds(1);
      player.tap("try-again");
      assertThat(player.value("lives")).isEqualTo("3");
      assertThat(row(player, 0)).isEqualTo(".....");
    }
  }

  @Test
  void theSolversToolsAreOffUntilChosenAndThenOutliveARestart() throws IOException {
    try (Player player = start()) {
      player.run("drag cell-1-0 cell-1-1\ntap row-0\nkey p\ntap cell-2-0\ntap undo");
      assertThat(row(player, 1) + player.value("row-0")).isEqualTo("##...00");
      assertThat(player.sees("pencil") || player.sees("time")).isFalse();
      player.run(
          "tap undo\ntap menu\ntap options\ntap auto-cross\ntap pencil-marks\ntap clue-ticks\ntap solve-time\ntap close");

      player.run("tap pencil\ndrag cell-2-1 cell-2-4\ndrag cell-1-1 cell-1-3\ntap pencil");
      player.drag("cell-1-0", "cell-1-1");
      assertThat(row(player, 1)).isEqualTo("##xxx");
      player.tap("undo");
      assertThat(row(player, 1)).as("one step").isEqualTo(".???.");

      Rect clue = player.region("row-0").bounds();
      player.press(clue.right() - 4, clue.centerY());
      player.release();
      player.run("key f\nwait 2\ntap menu\nwait 5");
      player.quitAndResume();
      assertThat(player.value("row-0") + player.value("column-0")).isEqualTo("01" + "1");
      assertThat(row(player, 2)).isEqualTo(".????");
      assertThat(Integer.parseInt(player.value("time")))
          .as("a card stops the clock")
          .isBetween(2, 6);
      player.run(
          "drag cell-0-0 cell-4-0\ndrag cell-1-1 cell-4-1\ndrag cell-2-2 cell-4-2\ndrag cell-3-3 cell-4-3\ntap cell-0-4\ntap cell-4-4\nwait 1");
      assertThat(player.label("result-note")).contains("0:0");
    }
  }

  @Test
  void aBrokenLineShowsAndLivesDealWithEarlierMistakes() throws IOException {
    try (Player player = start()) {
      player.drag("cell-1-0", "cell-1-3");
      assertThat(player.regions("broken-")).extracting(Region::id).contains("broken-row-1");
      player.run("tap menu\ntap options\ntap line-warnings\ntap close");
      assertThat(player.regions("broken-")).isEmpty();

      player.tap("lives");
      assertThat(row(player, 1) + player.value("lives")).isEqualTo("##xx." + 2);
      assertThat(player.label("message")).contains("2 wrong cubes");

      player.run(
          "tap lives\ntap cell-1-4\ntap menu\ntap gallery\ntap lives\ntap file-1\ntap cell-4-0");
      assertThat(row(player, 1) + player.value("lives"))
          .as("turned on in the gallery")
          .isEqualTo("##xxx" + 1);
    }
  }
}
