package dev.cartouche.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WinningIT {
  @TempDir Path data;

  @Test
  void theFirstLevelsAreWonByTapsDragsKeysAndGamepad() {
    try (Player player = Player.start(Sort.JAR, data)) {
      player.tap("play");
      player.sounds();
      Sort.winByTaps(player);
      assertThat(player.value("result")).isEqualTo("3");
      assertThat(player.sounds()).startsWith("select", "drop").endsWith("drop", "win");
      assertThat(player.vibrations()).startsWith(List.of(50)).endsWith(List.of(30, 50, 30));
      player.waitSeconds(4.4);
      assertThat(player.value("level")).isEqualTo("1");
      player.waitSeconds(0.4);
      assertThat(player.value("level")).isEqualTo("2");

      player.useFinger(true);
      Sort.win(player, move -> player.drag("tube-" + move.from(), "tube-" + move.to()));
      player.tap("replay");
      player.waitSeconds(7);
      assertThat(List.of(player.value("level"), player.value("moves"))).containsExactly("2", "0");

      Sort.win(player, move -> Sort.steer(player, move, player::key, "space"));
      player.key("enter");
      assertThat(player.sees("result")).isTrue();
      player.run("wait 0.5\nkey enter");
      assertThat(player.value("level")).isEqualTo("3");
      Sort.win(player, move -> Sort.steer(player, move, player::pad, "a"));
      player.run("wait 0.5\npad b");
      player.waitSeconds(7);
      assertThat(
              List.of(
                  player.value("level-3"), player.value("level-4"), player.value("total-stars")))
          .containsExactly("3", "0", "9");
      assertThat(player.sees("level-5")).isFalse();
    }
  }

  @Test
  void level10IsWonByTaps() {
    try (Player player = Sort.inLevel(data, 10)) {
      Sort.winByTaps(player);
      assertThat(player.value("result")).isEqualTo("3");
    }
  }

  @Test
  void level60IsWonInParZoomedInAndMovingRunsByTappingWhatHintsSayAtTheCostOfItsThirdStar() {
    try (Player player = Sort.inLevel(data, 60)) {
      player.run("tap help\ntap move-runs\ntap close\npinch 3");
      int par = Integer.parseInt(player.value("par"));
      while (Integer.parseInt(player.value("moves")) < par) {
        assertThat(player.value("hint")).isEmpty();
        player.tap("hint");
        Stream.of(player.value("hint").split(" ", 2)).forEach(player::tap);
      }
      player.waitSeconds(1.8);
      assertThat(player.value("result")).isEqualTo("2");
      assertThat(player.value("result-challenge-2")).isEqualTo("lost");
    }
  }
}
