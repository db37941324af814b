package dev.cartouche.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.LayoutAssertions;
import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DailyIT {
  private static final LocalDate FIRST = LocalDate.of(2026, 1, 1);

  @Test
  void threeDaysAreWonByMouseKeysAndGamepadAndAMissedOneEndsTheStreak(@TempDir Path data) {
    try (Player player = Player.start(Words.JAR, data, onDay(0))) {
      player.run("exact streak 0\ntap daily\nabsent timer\nabsent skip\ntap reveal\ntap reveal");
      assertThat(player.status()).isEqualTo("Daily ready");
      assertThat(player.label("message")).startsWith("No more letters");
      String begun = Words.row(player);
      assertThat(begun).matches("[A-Z]---");
      LayoutAssertions.assertFits(
          player, "solved", (upper, lower) -> upper.id().startsWith("tile-"));
      player.quitAndResume(onDay(0).seed(7));
      player.tap("daily");
      assertThat(Words.row(player)).isEqualTo(begun);
      player.key("delete");
      solve(player, tile -> player.tap(tile));
      player.run("exact daily-result 1860\nexact streak-days 1");
      LayoutAssertions.assertFits(player, "word-5");
      player.run("tap done\nexact calendar 1\ntap close\nexact daily done\nexact best 0");
      player.run("tap daily\nexact daily-result 1860");
      assertThat(player.status()).isEqualTo("Daily done · Streak 1");

      player.quitAndResume(onDay(1));
      player.run("exact daily ready\nkey down\nkey down\nkey down\nkey enter");
      solve(player, tile -> player.type(player.label(tile)));
      player.run("key enter\nexact daily-result 1900\nwait 1\nkey escape\nexact streak 2");

      player.quitAndResume(onDay(2));
      player.run("pad down\npad down\npad down\npad a\npad down");
      solve(player, tile -> Words.placeByGamepad(player, tile));
      player.run("wait 1\npad a\nexact streak-days 3");

      player.quitAndResume(onDay(4));
      player.run("exact streak 0\ntap daily\ntap pause\nabsent restart");
    }
  }

  private static void solve(Player player, Consumer<String> place) {
    for (int word = 0; word < 5; word++) {
      player.exact("solved", Integer.toString(word));
      Words.answer(player).chars().forEach(c -> place.accept(Words.tile(player, (char) c)));
    }
    player.waitSeconds(1.6);
  }

  private static Options onDay(int day) {
    return Options.defaults().date(FIRST.plusDays(day));
  }
}
