package dev.cartouche.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Player;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeysIT {
  @Test
  void aWrongWordStaysAndAnyAnagramWins(@TempDir Path data) throws IOException {
    try (Player player = Words.atDecimal(data)) {
      player.type("1");
      assertThat(player.label("definition"))
          .isEqualTo("a fraction whose denominator is a power of ten");
      player.type("mxMÉ");
      assertThat(Words.row(player)).isEqualTo("ME-----");
      assertThat(player.value("mute")).isEqualTo("off");
      player.key("enter");
      assertThat(player.label("message")).contains("5 letters missing");
      player.sounds();
      player.type("dicla");
      assertThat(player.sounds()).endsWith("wrong");
      player.key("enter");
      assertThat(player.sounds()).containsExactly("wrong");
      player.waitSeconds(2);
      assertThat(Words.row(player)).isEqualTo("MEDICLA");
      assertThat(player.value("score")).isEqualTo("5000");
      assertThat(player.sees("definition")).isTrue();

      player.type("x");
      assertThat(Words.row(player)).isEqualTo("MEDICLA");
      player.type("me34");
      assertThat(Words.row(player)).isEqualTo("ME-----");
      player.type("dicla");
      player.key("backspace");
      player.key("backspace");
      player.type("al");
      player.key("enter");
      assertThat(player.sounds()).endsWith("correct");
      assertThat(player.label("result")).isEqualTo("MEDICAL");
      assertThat(Words.number(player, "score")).isEqualTo(5000 + Words.number(player, "result"));
      assertThat(player.sees("definition")).isFalse();
      assertThat(player.sees("message")).isFalse();

      String dealt = Words.pool(player);
      player.type("2");
      assertThat(Words.pool(player)).isNotEqualTo(dealt);
      player.type(dealt.substring(0, 3));
      player.key("delete");
      assertThat(Words.row(player)).matches("-+");
      player.key("ctrl+m");
      assertThat(player.value("mute")).isEqualTo("on");
    }
  }

  @Test
  void typingAloneClimbsFromThreeLettersToTen(@TempDir Path data) {
    try (Player player = Player.start(Words.JAR, data)) {
      player.key("enter");
      List<String> words = new ArrayList<>();
      for (int level = 1; level <= 30; level++) {
        assertThat(Words.number(player, "level")).isEqualTo(level);
        assertThat(Words.LEXICON.isFairScramble(Words.pool(player))).isTrue();
        words.add(Words.answer(player));
        player.type(words.get(level - 1).toLowerCase(Locale.ROOT));
      }
      assertThat(words).doesNotHaveDuplicates();
      assertThat(words.stream().map(String::length).distinct())
          .containsExactly(3, 4, 5, 6, 7, 8, 9, 10);
    }
  }

  @Test
  void aGamepadAlonePlaysTheWholeGame(@TempDir Path data) {
    try (Player player = Player.start(Words.JAR, data)) {
      player.pad("a");
      player.pad("y");
      assertThat(player.sees("definition")).isTrue();
      player.pad("b");
      assertThat(player.sees("definition")).isFalse();
      player.pad("lt");
      assertThat(Words.pool(player)).isNotEqualTo(Words.tiles(player));
      player.pad("down");
      player.pad("a");
      player.pad("rt");
      assertThat(player.label("message")).contains("2 letters missing");
      player.pad("up");
      assertThat(player.region("cursor").bounds()).isEqualTo(player.region("slot-0").bounds());
      player.pad("x");
      for (int round = 0; round < 3; round++) {
        String word = Words.answer(player);
        for (int i = 0; i < word.length(); i++) {
          Words.placeByGamepad(player, Words.tile(player, word.charAt(i)));
        }
        assertThat(player.label("result")).isEqualTo(word);
      }
      player.pad("start");
      assertThat(player.sees("pause-card")).isTrue();
      player.pad("a");

      player.waitSeconds(59.5);
      for (int mash = 0; mash < 9; mash++) {
        player.pad("a");
      }
      assertThat(player.sees("game-over")).isTrue();
      player.waitSeconds(1);
      player.pad("a");
      assertThat(player.sees("game-over")).isFalse();
      assertThat(player.value("score")).isEqualTo("0");
    }
  }
}
