package dev.cartouche.knot;

import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutIT {

  @Test
  void everyScreenFitsEveryWindow(@TempDir Path data) {
    try (Player player = Knot.inLevel(data, 10)) {
      player.tap("hint");
      assertFits(player, "toast");
      player.tap("pause");
      assertFits(player, "resume");
      player.tap("resume");
      player.tap("help");
      assertFits(player, "close");
      player.tap("close");
      Knot.winByHints(player);
      assertFits(player, "total-stars");
      player.tap("level-select");
      assertFits(player, "level-10");
      player.tap("level-1");
      assertFits(player, "peg-2-2");
      Knot.winByHints(player);
      assertFits(player, "next");
      player.tap("next");
      player.tap("home");
      player.tap("back");
      assertFits(player, "continue");
    }
  }

  private static void assertFits(Player player, String expectedId) {
    LayoutAssertions.assertFits(
        player,
        expectedId,
        (end, peg) -> end.id().startsWith("end-") && peg.id().equals("peg-" + end.value()));
  }
}
