package dev.cartouche.knot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.testkit.Options;
import dev.cartouche.testkit.Player;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResumingIT {
  @TempDir Path data;

  @Test
  void aPositionSurvivesQuittingInTheMiddleOfAnAnimation() {
    try (Player player = Knot.inLevel(data, 7)) {
      Knot.followHint(player);
      Map<String, String> position = Knot.ends(player);
      player.quitAndResume();
      assertThat(Knot.ends(player)).isEqualTo(position);

      player.quitAndResume(Options.defaults());
      player.tap("continue");
      assertThat(Knot.ends(player)).isEqualTo(position);
      player.tap("home");
      player.tap("level-7");
      assertThat(player.value("moves")).isEqualTo("1");
      player.tap("pause");
      player.tap("pause-restart");
      assertThat(Knot.ends(player)).hasSize(12);
    }
  }

  @Test
  void everyLevelKeepsItsOwnPosition() {
    try (Player player = Knot.inLevel(data, 7)) {
      Knot.followHint(player);
      Map<String, String> seventh = Knot.ends(player);
      player.run("tap home\ntap level-5\n");
      Knot.followHint(player);
      Map<String, String> fifth = Knot.ends(player);
      player.run("tap home\ntap level-1\n");
      Knot.followHint(player);

      player.quitAndResume(Options.defaults());
      player.tap("continue");
      assertThat(Knot.ends(player)).isEqualTo(fifth);
      player.tap("home");
      assertThat(player.regions("in-progress")).hasSize(2);
      player.tap("level-7");
      assertThat(Knot.ends(player)).isEqualTo(seventh);
      assertThat(player.value("moves")).isEqualTo("1");
    }
  }

  @Test
  void starsAreKeptEvenIfThePlayerQuitsBeforeTheResult() {
    try (Player player = Knot.inLevel(data, 1)) {
      Knot.followHint(player);
      player.quitAndResume(Options.defaults());
      assertThat(player.sees("continue")).isFalse();
      player.tap("play");
      assertThat(player.value("level-1")).isEqualTo("3");
      assertThat(player.value("level-2")).isEqualTo("0");
      assertThat(player.value("total-stars")).isEqualTo("3");
    }
  }

  @Test
  void aLevelThatDoesNotExistLeadsToTheListAndOnToTheShelf() {
    try (Player player = Knot.inLevel(data, 11)) {
      assertThat(player.label("toast")).contains("no level 11");
      player.tap("back");
      player.tap("exit");
      assertThat(player.hasLeft()).isTrue();
    }
  }
}
