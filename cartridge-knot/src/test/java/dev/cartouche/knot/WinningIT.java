package dev.cartouche.knot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.knot.rules.Level;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.spi.Region;
import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WinningIT {
  @TempDir Path data;

  @Test
  void followingHintWinsAllTenLevelsInTheFewestMoves() {
    try (Player player = Knot.onTitle(data)) {
      player.tap("play");
      player.tap("level-1");
      for (int number = 1; number <= 10; number++) {
        Level level = Levels.get(number);
        assertThat(player.label("title")).isEqualTo("Level " + number);
        assertThat(player.label("toast")).startsWith("Level " + number);
        Knot.winByHints(player);
        assertThat(player.value("result")).isEqualTo("3");
        assertThat(player.value("moves"))
            .isEqualTo(Integer.toString(level.fewestMoves()))
            .isEqualTo(player.value("fewest-moves"));
        List<String> sounds = player.sounds();
        assertThat(Collections.frequency(sounds, "free")).isEqualTo(level.ropes().size());
        assertThat(sounds).containsOnlyOnce("win");
        if (number < 10) {
          player.tap("next");
        }
      }
      assertThat(player.label("result")).isEqualTo("MISSION COMPLETED");
      assertThat(player.value("total-stars")).isEqualTo("30");
      player.tap("replay");
      assertThat(player.value("ropes")).isEqualTo("9/9");
    }
  }

  @Test
  void perfectTakesTheFewestMovesAndNoHintAndIsKept() {
    try (Player player = Knot.inLevel(data, 1)) {
      player.tap("hint");
      player.quitAndResume();
      player.drag("end-0-a", "peg-2-0");
      assertResult(player, false);

      player.run("tap replay\ndrag end-0-a peg-0-1\ndrag end-0-a peg-2-0\n");
      assertResult(player, false);

      player.run("tap replay\ntap hint\ntap restart\ndrag end-0-a peg-2-0\n");
      assertResult(player, true);
      LayoutAssertions.assertFits(player, "perfect-1");

      player.tap("replay");
      Knot.followHint(player);
      assertResult(player, false);
      player.quitAndResume(Options.defaults());
      player.tap("play");
      assertThat(player.regions("perfect-")).extracting(Region::id).containsExactly("perfect-1");
    }
  }

  private static void assertResult(Player player, boolean perfect) {
    Knot.awaitResult(player);
    assertThat(player.sees("result")).isTrue();
    assertThat(player.sees("perfect-1")).isEqualTo(perfect);
  }

  @Test
  void aWinIsHeardFeltAndScored() {
    try (Player player = Knot.inLevel(data, 1)) {
      Knot.followHint(player);
      assertThat(player.sounds()).containsExactly("hint", "pickup", "drop");
      assertThat(player.vibrations()).hasSize(1);
      assertThat(player.value("hint")).isEmpty();
      player.waitSeconds(0.7);
      assertThat(player.label("toast")).contains("Combo x2");
      Knot.awaitResult(player);
      assertThat(player.sounds()).containsExactly("free", "free", "win");
      assertThat(player.vibrations()).hasSize(3);
      assertThat(player.value("score")).isEqualTo("300");
      assertThat(player.music()).isPresent();

      player.key("m");
      player.tap("replay");
      Knot.followHint(player);
      assertThat(player.value("mute")).isEqualTo("on");
      assertThat(player.sounds()).isEmpty();

      player.tap("restart");
      player.waitSeconds(23);
      assertThat(player.label("toast")).startsWith("Tip");
    }
  }
}
