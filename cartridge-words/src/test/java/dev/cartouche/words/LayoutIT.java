package dev.cartouche.words;

import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutIT {
  @Test
  void everyScreenFitsEveryWindow(@TempDir Path data) {
    try (Player player = Words.atLevel(data, 30)) {
      player.type(Words.answer(player));
      LayoutAssertions.assertFits(player, "result");
      player.tap("hint");
      player.tap("submit");
      LayoutAssertions.assertFits(player, "definition");
      player.tap("pause");
      LayoutAssertions.assertFits(player, "resume");
      player.tap("resume");
      player.tap("help");
      LayoutAssertions.assertFits(player, "close");
      player.tap("close");
      for (int run = 0; run < 4; run++) {
        player.tap("pause");
        player.tap("restart");
        player.type(Words.answer(player));
      }
      player.waitSeconds(60);
      LayoutAssertions.assertFits(player, "missed-meaning");
      player.tap("home");
      LayoutAssertions.assertFits(player, "play");
      player.tap("play");
      LayoutAssertions.assertFits(player, "slot-2");
      player.tap("pause");
      player.tap("home");
      LayoutAssertions.assertFits(player, "continue");
      player.tap("relaxed");
      player.tap("skip");
      LayoutAssertions.assertFits(player, "skipped");
    }
  }
}
