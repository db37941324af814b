package dev.cartouche.knot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeysIT {
  private static final List<String> ARROWS = List.of("up", "down", "left", "right");

  @TempDir Path data;

  @Test
  void theKeyboardAloneGoesFromTheTitleThroughTwoLevels() {
    try (Player player = Knot.onTitle(data)) {
      player.key("enter");
      player.key("enter");
      win(player, player::key, ARROWS, "h", "space");
      player.key("enter");
      win(player, player::key, List.of("w", "s", "a", "d"), "h", "enter");
      player.key("escape");
      assertThat(player.value("total-stars")).isEqualTo("6");
      assertThat(player.status()).isEqualTo("6 of 30 stars");
    }
  }

  @Test
  void theGamepadAloneWinsAndPauses() {
    try (Player player = Knot.inLevel(data, 4)) {
      win(player, player::pad, ARROWS, "y", "a");
      player.pad("a");
      assertThat(player.label("title")).isEqualTo("Level 5");
      player.pad("start");
      assertThat(player.sees("resume")).isTrue();
      player.pad("b");
      assertThat(player.sees("resume")).isFalse();
    }
  }

  @Test
  void escapePutsAnEndBackBeforeItPausesAndRRestarts() {
    try (Player player = Knot.inLevel(data, 6)) {
      Map<String, String> start = Knot.ends(player);
      player.run("key space\nkey down\nkey escape\n");
      assertThat(player.sounds()).containsExactly("pickup", "cancel");
      assertThat(player.sees("resume")).isFalse();
      player.key("escape");
      player.tap("resume");

      player.run("key space\nkey down\nkey space\n");
      assertThat(player.value("moves")).isEqualTo("1");
      player.key("r");
      assertThat(player.value("moves")).isEqualTo("0");
      assertThat(Knot.ends(player)).isEqualTo(start);
    }
  }

  private static void win(
      Player player, Consumer<String> press, List<String> ways, String hint, String lift) {
    press.accept(ways.get(0));
    for (int moves = 0; moves < 9 && !Knot.ends(player).isEmpty(); moves++) {
      press.accept(hint);
      String[] move = player.value("hint").split(" ", 2);
      steer(player, press, ways, player.value(move[0]));
      press.accept(lift);
      steer(player, press, ways, Knot.place(move[1]));
      press.accept(lift);
    }
    Knot.awaitResult(player);
    press.accept(lift);
    assertThat(player.value("result")).as("after a press meant for the board").isEqualTo("3");
    player.waitSeconds(0.7);
  }

  /** To the right row, then along it. Places are a digit, a hyphen and a digit. */
  private static void steer(Player player, Consumer<String> press, List<String> ways, String goal) {
    for (int step = 0; step < 12 && !player.value("cursor").equals(goal); step++) {
      String at = player.value("cursor");
      int rows = goal.charAt(2) - at.charAt(2);
      press.accept(ways.get(rows < 0 ? 0 : rows > 0 ? 1 : goal.charAt(0) < at.charAt(0) ? 2 : 3));
    }
    assertThat(player.value("cursor")).isEqualTo(goal);
  }
}
