package dev.cartouche.nonogram;

import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutIT {
  @Test
  void everyScreenFitsEveryWindow(@TempDir Path data) throws IOException {
    try (Player player = Nonogram.inLevel(data, Nonogram.levelOf("Headphones"))) {
      player.run("drag cell-0-0 cell-0-9\ntap hint");
      LayoutAssertions.assertFits(player, "cell-14-14");
      player.tap("help");
      LayoutAssertions.assertFits(player, "close");
      player.run("tap close\ntap menu");
      LayoutAssertions.assertFits(player, "exit");

      player.tap("options");
      LayoutAssertions.assertFits(player, "line-warnings");
      player.run("tap pencil-marks\ntap solve-time\ntap close");
      player.drop(Nonogram.file(data, "a rather long name for a strip.nin", "#".repeat(100)));
      LayoutAssertions.assertFits(player, "cell-0-99");
      player.drag("cell-0-0", "cell-0-99");
      player.waitSeconds(2);
      LayoutAssertions.assertFits(player, "result");
      player.tap("gallery");
      LayoutAssertions.assertFits(player, "remove-1");
      player.tap("back");
      LayoutAssertions.assertFits(player, "continue");
      player.tap("streak");
      LayoutAssertions.assertFits(player, "calendar");
      player.run("tap close\ntap endless");
      LayoutAssertions.assertFits(player, "start");
    }
  }
}
