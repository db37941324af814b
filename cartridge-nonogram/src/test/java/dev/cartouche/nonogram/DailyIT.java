package dev.cartouche.nonogram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.pictures.DailyPuzzle;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyIT {
  private static final LocalDate MONDAY = LocalDate.of(2026, 1, 5);
  private static final LocalDate TUESDAY = MONDAY.plusDays(1);

  @Test
  void aDailyKeepsItsPlaceAndCountsForItsOwnDay(@TempDir Path data) {
    try (Player player = Player.start(Nonogram.JAR, data, Options.defaults().date(MONDAY))) {
      player.run("exact streak 0\ntap daily\ntap cell-0-0 right\ntap menu\ntap gallery");
      player.run("tap level-1\ntap menu\ntap gallery\ntap back\ntap daily");
      assertThat(player.value("cell-0-0")).isEqualTo("crossed");

      player.quitAndResume(Options.defaults().date(TUESDAY));
      player.run("tap continue\ntap undo");
      win(player, MONDAY);
      player.run("tap gallery\ntap back\nexact streak 1\nexact daily ready\ntap daily");
      win(player, TUESDAY);
      assertThat(player.label("result-note")).isEqualTo("2 days in a row");
      assertThat(player.status()).isEqualTo("0 of 105 · Daily done");
      player.run("tap gallery\ntap back\nexact daily done\ntap streak\nexact days-won 2");

      player.quitAndResume(Options.defaults().date(TUESDAY.plusDays(2)));
      player.run("exact streak 0\nexact daily ready\nabsent continue");
      assertThat(player.status()).endsWith("Daily ready");
    }
  }

  private static void win(Player player, LocalDate day) {
    Nonogram.draw(player, DailyPuzzle.of(day).solution().orElseThrow());
    player.waitSeconds(2);
    assertThat(player.label("result")).isEqualTo("Daily Puzzle");
  }
}
