package dev.cartouche.words;

import dev.cartouche.testkit.Layouts;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutIT {
  @Test
  void everyScreenFitsEveryWindow(@TempDir Path data) {
    try (Player player = Words.atLevel(data, 30)) {
      player.type(Words.answer(player));
      Layouts.assertFits(player, "result");
      player.tap("hint");
      player.tap("submit");
      Layouts.assertFits(player, "definition");
      player.tap("pause");
      Layouts.assertFits(player, "resume");
      player.tap("resume");
      player.tap("help");
      Layouts.assertFits(player, "close");
      player.tap("close");
      for (int run = 0; run < 4; run++) {
        player.tap("pause");
        player.tap("restart");
        player.type(Words.answer(player));
      }
      player.waitSeconds(60);
      Layouts.assertFits(player, "missed-meaning");
      player.tap("home");
      Layouts.assertFits(player, "play");
      player.tap("play");
      Layouts.assertFits(player, "slot-2");
      player.tap("pause");
      player.tap("home");
      Layouts.assertFits(player, "continue");
    }
  }
}
