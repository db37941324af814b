package dev.cartouche.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Solver;
import dev.cartouche.spi.Region;
import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandlingIT {
  @TempDir Path data;

  @Test
  void ballsAreLiftedLoweredRefusedAndPutBack() {
    try (Player player = Sort.inLevel(data, 10)) {
      Position deal = Sort.position(player);
      player.run("tap tube-0\ntap tube-0\ntap tube-0\ntap tube-1\ntap tube-6");
      assertThat(player.sounds())
          .containsExactly("select", "lower", "select", "invalid", "invalid");

      Region spare = player.region("tube-5");
      player.press("tube-0");
      player.move(spare.pickX(), spare.pickY());
      player.focus(false);
      player.release();
      player.focus(true);
      player.drag("tube-0", "par");
      assertThat(Sort.position(player)).isEqualTo(deal);
      assertThat(player.label("tube-0")).doesNotContain("lifted");

      player.tap("tube-0");
      player.resize(1280, 720);
      player.tap("tube-5");
      assertThat(player.value("tube-5")).isEqualTo("E");
      player.tap("tube-0");
      player.drag("tube-1", "tube-6");
      assertThat(player.value("tube-6")).isEqualTo("B");

      double width = player.region("tube-0").bounds().width();
      player.wheel(-3);
      player.waitSeconds(1);
      assertThat(player.region("tube-0").bounds().width()).isLessThan(0.8 * width);
      player.pinch(2);
      player.waitSeconds(1);
      assertThat(player.region("tube-0").bounds().width()).isGreaterThan(1.1 * width);
    }
  }

  @Test
  void fourQuickTapsMakeTwoMovesHoweverFarTheFirstHasGot() {
    try (Player player = Sort.inLevel(data, 10)) {
      for (int ticks = 0; ticks < 30; ticks += 3) {
        Sort.tap(player, new Move(0, 5));
        player.waitSeconds(ticks / 60.0);
        Sort.tap(player, new Move(5, 6));
        assertThat(List.of(player.value("moves"), player.value("tube-5"), player.value("tube-6")))
            .containsExactly("2", "-", "E");
        player.tap("restart");
      }
    }
  }

  @Test
  void aDeadEndIsKeptSecretUntilAHintAndACircleIsNot() {
    try (Player player = Sort.inLevel(data, 20)) {
      Sort.reach(player, position -> !position.stuck() && Solver.solve(position).isEmpty());
      assertThat(player.sees("stuck") || player.sees("dead-end")).isFalse();
      player.tap("hint");
      assertThat(player.value("hint")).isEmpty();
      LayoutAssertions.assertFits(player, "dead-end");
      player.tap("go-back");
      assertThat(Solver.solve(Sort.position(player))).isPresent();

      Sort.reach(player, Position::stuck);
      LayoutAssertions.assertFits(player, "stuck");
      player.tap("stuck-undo");
      assertThat(player.sees("stuck")).isFalse();
    }
  }

  @Test
  void anAttemptSurvivesQuittingWithItsUndoHistory() {
    try (Player player = Sort.inLevel(data, 12)) {
      Position deal = Sort.position(player);
      Sort.solution(player).subList(0, 3).forEach(move -> Sort.tap(player, move));
      player.tap("hint");
      Position left = Sort.position(player);
      player.quitAndResume(Options.defaults());
      player.tap("continue");
      assertThat(Sort.position(player)).isEqualTo(left);
      assertThat(player.value("challenge-2")).isEqualTo("lost");
      player.run("tap undo\nkey ctrl+z\npad x");
      assertThat(Sort.position(player)).isEqualTo(deal);
      assertThat(player.region("undo").enabled()).isFalse();
    }
  }
}
