package dev.cartouche.knot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TappingIT {
  @TempDir Path data;

  @Test
  void aTapOnAnEndAndOneOnAPegMakeAMoveByMouseFingerOrScreenReader() {
    try (Player player = Knot.inLevel(data, 10)) {
      List<Consumer<String>> ways =
          List.of(player::tap, id -> slippingTap(player, id), id -> readersPress(player, id));
      int moves = 0;
      for (Consumer<String> tap : ways) {
        player.tap("hint");
        String[] move = player.value("hint").split(" ", 2);
        assertThat(player.label(move[1])).matches("Empty peg, column \\d, row \\d, hinted");
        tap.accept(move[0]);
        assertThat(player.sees("lifted")).isTrue();
        tap.accept(move[1]);
        assertThat(player.sees("lifted")).isFalse();
        assertThat(player.value("moves")).isEqualTo(Integer.toString(++moves));
        assertThat(player.sounds()).containsSubsequence("pickup", "drop").doesNotContain("cancel");
      }
    }
  }

  @Test
  void aLiftedEndCanBePutBackSwappedOrTakenOnByADragOrTheKeys() {
    try (Player player = Knot.inLevel(data, 10)) {
      Map<String, String> start = Knot.ends(player);
      List<Runnable> secondThoughts =
          List.of(
              () -> player.tap("end-0-a"),
              () -> player.key("escape"),
              () -> player.run("press 3 500\nrelease\n"),
              () -> player.drag("peg-0-0", "peg-1-0"),
              () -> player.run("focus off\nfocus on\n"));
      for (Runnable secondThought : secondThoughts) {
        player.tap("end-0-a");
        secondThought.run();
        player.tap("peg-0-0");
        assertThat(player.sounds()).containsExactly("pickup", "cancel");
        assertThat(Knot.ends(player)).isEqualTo(start);
      }

      player.run("tap end-0-a\ntap end-1-b\nresize 844x390\ntap peg-0-0\n");
      assertThat(Knot.ends(player)).containsEntry("end-0-a", "2-2").containsEntry("end-1-b", "0-0");
      player.run("tap end-1-b\ndrag end-1-b peg-1-0\n");
      assertThat(player.value("end-1-b")).isEqualTo("1-0");
      player.run("tap end-1-b\nkey right\nkey space\n");
      assertThat(player.value("end-1-b")).isEqualTo("2-0");
    }
  }

  private static void slippingTap(Player player, String id) {
    Region region = player.region(id);
    player.useFinger(true);
    player.press(id);
    player.move(region.pickX() + 6, region.pickY() - 5);
    player.release();
  }

  /** As a page sends it: a finger that goes down and up with no time between. */
  private static void readersPress(Player player, String id) {
    Region region = player.region(id);
    for (String phase : List.of("down", "up")) {
      player.run("event pointer " + phase + " finger 9 " + region.pickX() + " " + region.pickY());
    }
  }
}
