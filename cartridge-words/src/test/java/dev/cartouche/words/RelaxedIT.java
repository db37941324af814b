package dev.cartouche.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RelaxedIT {
  @Test
  void itHasNoClockRevealsSkipsAndResumesBesideATimedRun(@TempDir Path data) throws IOException {
    try (Player player = Words.atDecimal(data)) {
      assertThat(player.sees("reveal")).isFalse();
      player.tap("pause");
      player.tap("home");
      player.useFinger(true);
      player.tap("relaxed");
      assertThat(player.sees("timer")).isFalse();

      player.tap("reveal");
      player.type("3");
      String begun = Words.row(player);
      assertThat(begun).matches("[A-Z]{2}---");
      player.key("delete");
      player.quitAndResume(Options.defaults());
      player.tap("relaxed");
      assertThat(player.label("slot-1")).endsWith("revealed as " + begun.charAt(1));
      player.pad("rt");
      assertThat(Words.row(player)).startsWith(begun.substring(0, 2)).matches("[A-Z]{3}--");
      player.key("delete");
      player.type(Words.answer(player));
      assertThat(player.value("result")).isEqualTo("100");

      String tiles = Words.tiles(player);
      player.tap("skip");
      assertThat(player.label("skipped").toCharArray())
          .containsExactlyInAnyOrder(tiles.toCharArray());
      player.type("4");
      for (int button = 0; button < 4; button++) {
        player.pad("rb");
      }
      player.pad("a");
      assertThat(player.value("level")).isEqualTo("5");
      assertThat(player.value("score")).isEqualTo("100");

      player.tap("pause");
      player.tap("restart");
      assertThat(player.value("score")).isEqualTo("0");
      assertThat(player.sees("reveal")).isTrue();
      player.tap("pause");
      player.tap("home");
      player.tap("continue");
      assertThat(Words.tiles(player)).isEqualTo("LMDIACE");
      assertThat(player.value("score")).isEqualTo("5000");
    }
  }
}
