package dev.cartouche.nonogram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.pictures.Pictures;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WinningIT {
  @TempDir Path data;

  @Test
  void headphonesIsWonWithTapsAndDragsAndHangsInTheGallery() {
    int level = Nonogram.levelOf("Headphones");
    try (Player player = Nonogram.inLevel(data, level)) {
      assertThat(Nonogram.cellsInView(player)).isEqualTo(15 * 15);
      assertThat(player.music()).isPresent();
      player.useFinger(true);
      Nonogram.draw(player, Nonogram.solution(level));
      assertThat(player.label("result")).isEqualTo("Headphones");
      assertThat(player.sounds()).contains("fill", "line").containsOnlyOnce("win");
      assertThat(player.vibrations())
          .hasSize(Nonogram.solution(level).count(Cell.FILLED))
          .containsOnly(List.of(10));
      player.waitSeconds(2);
      assertThat(turnOnGrasp(player)).as("face-on first").isZero();
      Rect model = player.region("model").bounds();
      player.move(model.centerX() + 130, model.centerY());
      assertThat(player.value("model")).as("dragged edge-on").isEqualTo("89");
      player.release();
      for (int seconds : new int[] {4, 6, 12}) {
        player.waitSeconds(seconds);
        assertThat(Math.abs(turnOnGrasp(player))).isBetween(5, 35);
        player.release();
      }
      player.tap("gallery");
      assertThat(player.label("level-" + level)).isEqualTo("Headphones");

      player.quitAndResume(Options.defaults().level(Integer.MAX_VALUE));
      assertThat(player.label("toast")).contains("no picture");
      assertThat(player.value("level-1")).isEqualTo("new");
      player.tap("back");
      assertThat(player.sees("continue")).isFalse();
      player.tap("exit");
      assertThat(player.hasLeft()).isTrue();
    }
  }

  @Test
  void theKeyboardAloneWinsAndSoDoesTheGamepad() {
    try (Player player = Player.start(Nonogram.JAR, data)) {
      player.key("enter");
      sweep(player, 1, player::key, "space");
      player.waitSeconds(2);
      assertThat(player.label("result")).isEqualTo(Pictures.all().get(0).name());

      player.pad("a");
      sweep(player, 2, player::pad, "a");
      assertThat(player.label("result")).isEqualTo(Pictures.all().get(1).name());
    }
  }

  @Test
  void endlessPuzzlesHaveTheChosenSizeAndEachKeepsItsPlace() {
    try (Player player = Player.start(Nonogram.JAR, data)) {
      player.run("tap play\ntap cell-1-1\ntap menu\ntap gallery\ntap back");
      player.run("tap endless\ntap size-30\ntap hard\ntap start\ndrag cell-29-27 cell-29-29");
      assertThat(Nonogram.cellsInView(player)).isEqualTo(900);
      List<Region> before = cellsAndClues(player);

      player.quitAndResume();
      player.tap("continue");
      assertThat(cellsAndClues(player)).isEqualTo(before);
      player.tap("undo");
      assertThat(Nonogram.row(player, 29)).isEqualTo(".".repeat(30));

      player.run("tap menu\ntap gallery\nexpect level-1 started\ntap level-1");
      assertThat(player.value("cell-1-1")).isEqualTo("filled");
    }
  }

  private static int turnOnGrasp(Player player) {
    player.press("model");
    return Integer.parseInt(player.value("model"));
  }

  private static List<Region> cellsAndClues(Player player) {
    return player.regions().stream()
        .filter(region -> region.id().matches("(cell|row|column)-.*"))
        .toList();
  }

  /** Walks to and fro over the grid, filling what the picture fills. */
  private static void sweep(Player player, int level, Consumer<String> press, String fill) {
    Board answer = Nonogram.solution(level);
    int left = answer.count(Cell.FILLED);
    for (int row = 0; left > 0; row++) {
      for (int step = 0; step < answer.width() && left > 0; step++) {
        int column = row % 2 == 0 ? step : answer.width() - 1 - step;
        if (row + step > 0) {
          press.accept(step == 0 ? "down" : row % 2 == 0 ? "right" : "left");
          assertThat(player.value("cursor")).isEqualTo(row + "-" + column);
        }
        if (answer.at(row, column) == Cell.FILLED) {
          press.accept(fill);
          left--;
        }
      }
    }
  }
}
