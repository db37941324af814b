package dev.cartouche.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumingIT {
  @Test
  void aRunComesBackWithItsWordTilesScoreAndClock(@TempDir Path data) {
    try (Player player = Words.atLevel(data, 12)) {
      player.type(Words.answer(player));
      player.tap("shuffle");
      player.drag("tile-2", "slot-3");
      player.waitSeconds(17.3);
      List<String> position = position(player);

      player.quitAndResume();
      assertThat(position(player)).isEqualTo(position);
      player.quitAndResume(Options.defaults().seed(9));
      player.tap("continue");
      assertThat(position(player)).isEqualTo(position);

      String score = player.value("score");
      player.quitAndResume(Options.defaults().level(Integer.MAX_VALUE));
      assertThat(player.value("score")).isEqualTo("0");
      assertThat(player.value("best")).isEqualTo(score);
      String word = Words.answer(player);
      player.type(word);
      assertThat(player.label("result")).isEqualTo(word).hasSize(10);
    }
  }

  private static List<String> position(Player player) {
    return List.of(
        Words.tiles(player),
        Words.row(player),
        Words.pool(player),
        player.value("level"),
        player.value("score"),
        player.value("timer"));
  }
}
