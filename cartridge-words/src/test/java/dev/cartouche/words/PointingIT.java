package dev.cartouche.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Rect;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PointingIT {
  @Test
  void roundsAreWonByDraggingAndTappingWithNoWaits(@TempDir Path data) {
    try (Player player = Player.start(Words.JAR, data)) {
      player.tap("play");
      assertThat(Words.tiles(player)).hasSize(3);
      for (int round = 0; round < 8; round++) {
        player.useFinger(round >= 4);
        player.sounds();
        player.vibrations();
        int score = Words.number(player, "score");
        String word = Words.answer(player);
        assertThat(Words.pool(player)).isEqualTo(Words.tiles(player)).isNotEqualTo(word);
        for (int i = 0; i < word.length(); i++) {
          if (round % 2 == 0) {
            int slot = word.length() - 1 - i;
            player.drag(Words.tile(player, word.charAt(slot)), "slot-" + slot);
          } else {
            player.tap(Words.tile(player, word.charAt(i)));
          }
        }
        assertThat(player.label("result")).isEqualTo(word);
        assertThat(Words.number(player, "score")).isGreaterThan(score);
        assertThat(player.value("timer")).isEqualTo("60");
        assertThat(Words.row(player)).matches("-+");
        assertThat(player.sounds()).startsWith("pickup", "snap").endsWith("snap", "correct");
        assertThat(player.vibrations()).hasSize(word.length()).containsOnly(List.of(10));
      }
      assertThat(player.music().orElseThrow().seconds()).isGreaterThan(45);
    }
  }

  @Test
  void tilesAreRecalledSwappedAndShuffled(@TempDir Path data) throws IOException {
    try (Player player = Words.atDecimal(data)) {
      player.drag("tile-0", "slot-1");
      player.tap("tile-1");
      player.tap("tile-2");
      assertThat(Words.row(player)).isEqualTo("MLD----");
      player.drag("tile-1", "slot-2");
      assertThat(Words.row(player)).isEqualTo("DLM----");
      player.drag("tile-6", "slot-1");
      assertThat(Words.row(player)).isEqualTo("DEM----");
      assertThat(Words.pool(player)).isEqualTo("IACL");
      player.tap("tile-6");
      player.drag("tile-1", "tile-4");
      assertThat(Words.row(player)).isEqualTo("D------");
      player.drag("tile-3", "tile-5");
      assertThat(Words.pool(player)).isEqualTo("EACMIL");

      player.tap("submit");
      assertThat(player.label("message")).contains("6 letters missing");
      for (int i = 0; i < 5; i++) {
        String before = Words.pool(player);
        player.tap("shuffle");
        assertThat(Words.pool(player)).isNotEqualTo(before).hasSize(6);
      }
      assertThat(Words.row(player)).isEqualTo("D------");
      assertThat(Words.tiles(player)).isEqualTo("LMDIACE");
      assertThat(player.sounds()).doesNotContain("wrong", "correct");
    }
  }

  @Test
  void aDragSurvivesAResizeButNotALossOfFocus(@TempDir Path data) throws IOException {
    try (Player player = Words.atDecimal(data)) {
      carry(player, "tile-0", "slot-3");
      player.focus(false);
      player.focus(true);
      player.release();
      assertThat(Words.row(player)).isEqualTo("-------");

      carry(player, "tile-0", "hint");
      player.release();
      assertThat(Words.pool(player)).isEqualTo("LMDIACE");
      assertThat(player.sees("definition")).isFalse();

      carry(player, "tile-0", "slot-3");
      player.resize(1280, 720);
      Rect slot = player.region("slot-5").bounds();
      player.move(slot.centerX(), slot.bottom() + 12);
      player.release();
      assertThat(Words.row(player)).isEqualTo("-----L-");
    }
  }

  private static void carry(Player player, String from, String to) {
    player.press(from);
    player.move(to);
  }
}
