package dev.cartouche.knot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DraggingIT {
  @TempDir Path data;

  @Test
  void aDragThatEndsAnywhereButOnAnEmptyPegCountsNothing() {
    try (Player player = Knot.inLevel(data, 5)) {
      assertPutBack(player, p -> moveTo(p, "end-1-a"));
      assertPutBack(player, p -> moveTo(p, "end-0-a"));
      assertPutBack(player, p -> moveTo(p, "hint"));
      assertPutBack(player, p -> p.move(-500, -9000));
      assertPutBack(player, p -> moveBetween(p, "peg-1-1", "peg-2-2"));
      assertPutBack(player, p -> p.key("escape"));
      assertPutBack(
          player,
          p -> {
            p.focus(false);
            p.focus(true);
          });
      assertThat(player.sees("pause-card")).isFalse();
    }
  }

  @Test
  void aFingerCanFinishAMoveAfterTheWindowTurns() {
    try (Player player = Knot.inLevel(data, 10)) {
      player.useFinger(true);
      String peg = Knot.emptyPegs(player).get(0);
      Knot.carry(player, "end-0-a", peg);
      player.resize(960, 540);
      player.move(peg);
      player.release();
      assertThat(player.value("moves")).isEqualTo("1");
      assertThat(Knot.emptyPegs(player).contains(peg)).isEqualTo(!player.sees("end-0-a"));
    }
  }

  @Test
  void thePegOfARopeThatIsStillLeavingCanBeUsedAtOnce() {
    try (Player player = Knot.inLevel(data, 10)) {
      player.tap("hint");
      String[] move = player.value("hint").split(" ", 2);
      player.drag(move[0], move[1]);
      assertThat(player.sees(move[0])).as("the hinted rope is freed").isFalse();
      player.drag(Knot.ends(player).keySet().iterator().next(), move[1]);
      assertThat(player.value("moves")).isEqualTo("2");

      player.tap("restart");
      assertThat(player.value("moves")).isEqualTo("0");
      assertThat(Knot.ends(player)).hasSize(18);
    }
  }

  private static void assertPutBack(Player player, Consumer<Player> mishap) {
    Map<String, String> before = Knot.ends(player);
    Knot.carry(player, "end-0-a", Knot.emptyPegs(player).get(0));
    mishap.accept(player);
    player.release();
    assertThat(Knot.ends(player)).isEqualTo(before);
    assertThat(player.value("moves")).isEqualTo("0");
    assertThat(player.sounds()).containsExactly("pickup", "cancel");
    assertThat(player.vibrations()).isEmpty();
  }

  private static void moveTo(Player player, String id) {
    moveBetween(player, id, id);
  }

  private static void moveBetween(Player player, String oneId, String otherId) {
    Region one = player.region(oneId);
    Region other = player.region(otherId);
    player.move((one.pickX() + other.pickX()) / 2, (one.pickY() + other.pickY()) / 2);
  }
}
