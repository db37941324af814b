package dev.cartouche.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClockIT {
  @Test
  void theClockStopsOnlyWhileTheTilesAreHidden(@TempDir Path data) {
    try (Player player = Words.atLevel(data, 1)) {
      player.tap("hint");
      player.waitSeconds(5);
      player.tap("hint");
      assertThat(player.value("timer")).isEqualTo("55");
      assertThat(player.label("definition")).isNotBlank();
      assertStops(player, () -> player.focus(false), () -> player.focus(true));
      assertStops(player, () -> player.tap("pause"), () -> player.tap("pause"));
      assertStops(player, () -> player.tap("pause"), () -> player.tap("resume"));
      assertStops(player, () -> player.tap("help"), () -> player.key("escape"));
      player.key("escape");
      assertThat(player.sees("definition")).isFalse();
      assertStops(player, () -> player.key("escape"), () -> player.key("escape"));
    }
  }

  @Test
  void timeRunsOutAndTheBestScoreOutlivesARelaunch(@TempDir Path data) {
    try (Player player = Words.atLevel(data, 6)) {
      player.type(Words.answer(player));
      String score = player.value("score");
      String tiles = Words.tiles(player);
      player.tap("hint");
      String meaning = player.label("definition");
      player.waitSeconds(49.7);
      assertThat(player.sounds()).doesNotContain("tick");
      List<Integer> ticks = new ArrayList<>();
      for (int stretch = 0; stretch < 4; stretch++) {
        player.waitSeconds(2.5);
        ticks.add(Collections.frequency(player.sounds(), "tick"));
      }
      assertThat(ticks).isSorted().doesNotHaveDuplicates().doesNotContain(0);
      assertThat(player.sees("game-over")).isFalse();

      player.waitSeconds(0.5);
      assertThat(player.sounds()).endsWith("wrong");
      player.key("enter");
      player.key("escape");
      assertThat(player.value("timer")).isEqualTo("0");
      assertThat(player.value("game-over")).isEqualTo(score);
      assertThat(player.label("missed-word").toCharArray())
          .containsExactlyInAnyOrder(tiles.toCharArray());
      assertThat(player.label("missed-meaning")).isEqualTo(meaning);
      assertThat(player.value("best-0")).isEqualTo(score);
      player.tap("restart");
      assertThat(player.value("score")).isEqualTo("0");
      assertThat(player.value("timer")).isEqualTo("60");
      assertThat(player.value("level")).isEqualTo("6");
      player.waitSeconds(61);

      player.quitAndResume(Options.defaults());
      assertThat(player.value("best")).isEqualTo(score);
      assertThat(player.sees("continue")).isFalse();
      player.tap("exit");
      assertThat(player.hasLeft()).isTrue();
    }
  }

  private static void assertStops(Player player, Runnable stop, Runnable start) {
    String pool = Words.pool(player);
    stop.run();
    int seconds = Words.number(player, "timer");
    player.type(pool.substring(0, 1));
    player.waitSeconds(5);
    assertThat(Words.number(player, "timer")).isEqualTo(seconds);
    assertThat(Words.tiles(player) + Words.row(player)).isEmpty();
    assertThat(player.sees("definition")).isFalse();
    start.run();
    player.waitSeconds(1);
    assertThat(Words.number(player, "timer")).isBetween(seconds - 2, seconds - 1);
    assertThat(Words.pool(player)).isEqualTo(pool);
  }
}
