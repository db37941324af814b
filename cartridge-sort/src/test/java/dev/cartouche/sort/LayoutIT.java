package dev.cartouche.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LayoutIT {
  @Test
  void everyScreenFitsEveryWindow(@TempDir Path data) {
    try (Player player = Sort.inLevel(data, 59)) {
      LayoutAssertions.assertFits(player, "tube-13");
      player.tap("help");
      LayoutAssertions.assertFits(player, "close");
      player.tap("close");
      player.tap("home");
      player.tap("earlier");
      LayoutAssertions.assertFits(player, "level-40");
      player.tap("earlier");
      player.tap("level-1");
      LayoutAssertions.assertFits(player, "tube-2");
      Sort.winByTaps(player);
      LayoutAssertions.assertFits(player, "next");
      player.tap("next");
      player.tap("home");
      player.tap("back");
      LayoutAssertions.assertFits(player, "continue");
      player.tap("exit");
      assertThat(player.hasLeft()).isTrue();
    }
  }
}
