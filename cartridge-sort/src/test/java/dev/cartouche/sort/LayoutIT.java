package dev.cartouche.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Layouts;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutIT {
  @Test
  void everyScreenFitsEveryWindow(@TempDir Path data) {
    try (Player player = Sort.inLevel(data, 59)) {
      Layouts.assertFits(player, "tube-13");
      player.tap("help");
      Layouts.assertFits(player, "close");
      player.tap("close");
      player.tap("home");
      player.tap("earlier");
      Layouts.assertFits(player, "level-40");
      player.tap("earlier");
      player.tap("level-1");
      Layouts.assertFits(player, "tube-2");
      Sort.winByTaps(player);
      Layouts.assertFits(player, "next");
      player.tap("next");
      player.tap("home");
      player.tap("back");
      Layouts.assertFits(player, "continue");
      player.tap("exit");
      assertThat(player.hasLeft()).isTrue();
    }
  }
}
