package dev.cartouche.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.sort.rules.Move;
import dev.cartouche.sort.rules.Position;
import dev.cartouche.sort.rules.Solver;
import dev.cartouche.spi.Rect;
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
    }
  }

  @Test
  void aPinchZoomsInAndTheViewThenFollowsADragAndTheCursor() {
    try (Player player = Sort.inLevel(data, 10)) {
      double width = player.region("tube-5").bounds().width();
      player.useFinger(true);
      player.pinch(3);
      player.drag("tube-0", "tube-5");
      assertThat(player.value("tube-5")).isEqualTo("E");
      player.waitSeconds(1);
      Rect near = player.region("tube-5").bounds();
      assertThat(near.width()).isGreaterThan(2.9 * width);

      player.press(near.x() - 20, near.centerY());
      player.move(near.x() + 30, near.centerY());
      player.release();
      player.waitSeconds(1);
      assertThat(player.region("tube-5").bounds().x()).isCloseTo(near.x() + 50, within(0.1));
      assertThat(player.region("tube-0").bounds().width()).isLessThan(width);
      player.key("left");
      player.waitSeconds(1);
      assertThat(player.region("tube-0").bounds().width()).isGreaterThan(2.9 * width);

      // Two fingers that begin to pinch, and then move left together.
      double x = player.region("tube-0").bounds().x();
      player.press(300, 400);
      player.pinch(1);
      player.release();
      player.run("event pinch 250 480 1\nwait 1");
      assertThat(player.region("tube-0").bounds().x()).isCloseTo(x - 20, within(0.1));
      assertThat(player.value("moves")).isEqualTo("1");
    }
  }

  @Test
  void undoBringsBackEachRestartEvenAfterAnotherLevelAndQuitting() {
    try (Player player = Sort.inLevel(data, 10)) {
      Sort.solution(player).subList(0, 4).forEach(move -> Sort.tap(player, move));
      Position left = Sort.position(player);
      player.run("tap restart\ntap restart\ndrag tube-1 tube-6\ntap restart");
      player.run("tap home\ntap level-1\ndrag tube-0 tube-2");
      player.quitAndResume(Options.defaults());
      player.run("tap levels\ntap level-10\nexpect moves 0\ntap undo");
      assertThat(player.value("tube-6")).isEqualTo("B");
      player.run("tap undo\nkey z");
      assertThat(Sort.position(player)).isEqualTo(left);
      assertThat(player.value("moves")).isEqualTo("4");
      player.run("tap home\ntap level-1");
      assertThat(player.value("moves")).isEqualTo("1");
    }
  }

  @Test
  void aRunMovesTogetherOnlyOnceThatIsChosenAndEachBallCounts() {
    try (Player player = Sort.inLevel(data, 2)) {
      player.drag("tube-0", "tube-2");
      assertThat(Sort.position(player)).hasToString("AAB/BBAA/B");
      player.run("tap restart\ntap help\ntap move-runs\ntap close");
      player.quitAndResume();
      player.drag("tube-0", "tube-2");
      assertThat(Sort.position(player)).hasToString("AA/BBAA/BB");
      assertThat(player.value("moves")).isEqualTo("2");
      player.tap("undo");
      assertThat(Sort.position(player)).hasToString("AABB/BBAA/-");
      player.run("drag tube-0 tube-2\ndrag tube-1 tube-0\ndrag tube-1 tube-2\nwait 1.8");
      assertThat(player.value("moves")).isEqualTo("6");
      assertThat(player.label("countdown")).isEqualTo("Level 3 starts in 5 s");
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
