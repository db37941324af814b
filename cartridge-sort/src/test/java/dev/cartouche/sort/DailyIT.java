package dev.cartouche.sort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.sort.rules.Position;
import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyIT {
  private static final LocalDate MONDAY = LocalDate.of(2025, 12, 29);

  @Test
  void threeDaysAreWonByMouseKeysAndGamepadAndAMissedOneEndsTheStreak(@TempDir Path data) {
    try (Player player = Player.start(Sort.JAR, data, onDay(0))) {
      player.run("tap play\ndrag tube-0 tube-2\ntap home\ntap back\nexact streak 0\ntap daily");
      assertThat(player.status()).isEqualTo("Level 1 · Daily ready");
      LayoutAssertions.assertFits(player, "tube-5");
      Sort.tap(player, Sort.solution(player).get(0));
      Position begun = Sort.position(player);
      player.quitAndResume(onDay(0));
      player.run("tap continue\nexact tube-2 B\ntap home\ntap back\ntap daily");
      assertThat(Sort.position(player)).isEqualTo(begun);
      Sort.winByTaps(player);
      player.run("wait 5.5\nexact result 3\nexact streak-days 1");
      LayoutAssertions.assertFits(player, "done");
      player.run("tap done\nexact calendar 29\ntap close\nexact daily done\nexact continue 1");
      assertThat(player.status()).isEqualTo("Level 1 · Daily done");

      player.quitAndResume(onDay(1));
      player.run("exact daily ready\nexact streak 1\nkey down\nkey down\nkey down\nkey enter");
      Sort.win(player, move -> Sort.steer(player, move, player::key, "space"));
      player.run("wait 0.5\nkey enter\nexact streak-days 2");

      player.quitAndResume(onDay(2));
      player.run("pad down\npad down\npad down\npad a");
      Sort.win(player, move -> Sort.steer(player, move, player::pad, "a"));
      player.run("wait 0.5\npad b\nexact streak 3");

      player.quitAndResume(onDay(4));
      player.run("exact streak 0\ntap streak\nexact longest-streak 3");
      LayoutAssertions.assertFits(player, "calendar");
    }
  }

  private static Options onDay(int day) {
    return Options.defaults().date(MONDAY.plusDays(day));
  }
}
