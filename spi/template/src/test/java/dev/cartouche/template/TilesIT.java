package dev.cartouche.template;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cartouche.spi.Region;
import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the packaged jar in its own process, with no window. */
class TilesIT {
  private static final Path JAR = Path.of(System.getProperty("cartridge.jar"));

  @Test
  void aMoveIsHeardAndSurvivesARestart(@TempDir Path data) {
    try (Player player = Player.start(JAR, data)) {
      player.tap("tile-5");
      assertEquals(List.of("flip"), player.sounds());
      List<Region> before = player.regions();

      player.quitAndResume();

      assertEquals("1", player.value("moves"));
      assertEquals(before, player.regions());
    }
  }

  @Test
  void aLevelCanBeWonByKeysAndGamepad(@TempDir Path data) {
    try (Player player = Player.start(JAR, data)) {
      // Turning the tile under each dark one, row by row, solves any board of this size.
      for (int above = 0; above < 12 && !player.sees("result"); above++) {
        player.run(above % 4 == 0 ? "key down\nkey left\nkey left\nkey left" : "pad right");
        if (player.value("tile-" + above).equals("dark")) {
          player.run(above % 2 == 0 ? "key enter" : "pad a");
        }
      }
      assertTrue(player.sees("result"));

      player.pad("a");

      assertEquals("2", player.value("level"));
    }
  }

  @Test
  void itSpeaksGerman(@TempDir Path data) {
    try (Player player = Player.start(JAR, data, Options.defaults().language("de-AT"))) {
      player.exact("moves", "Züge 0");
      player.tap("how-to-play");
      player.exact("close", "Verstanden");
      player.exact("settings", "Einstellungen");
      assertEquals("Stufe 1", player.status());
    }
  }

  @Test
  void everythingFitsEveryWindow(@TempDir Path data) {
    try (Player player = Player.start(JAR, data)) {
      LayoutAssertions.assertFits(player, "tile-0");
      player.tap("how-to-play");
      LayoutAssertions.assertFits(player, "close");
    }
  }
}
