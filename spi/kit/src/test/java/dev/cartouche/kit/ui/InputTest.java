package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.guest.frame.Drawing;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputTest {
  private final Sample game = new Sample();
  private final Bench bench = game.bench;

  /** a and b over c and d, with c the default, and a disabled button between the rows. */
  InputTest() {
    game.screen =
        ui -> {
          game.button("a").draw(ui, Rect.of(20, 100, 100, 50));
          game.button("b").draw(ui, Rect.of(200, 100, 100, 50));
          game.button("off").enabled(false).draw(ui, Rect.of(20, 200, 280, 50));
          game.button("c").accented().draw(ui, Rect.of(20, 300, 100, 50));
          game.button("d").draw(ui, Rect.of(200, 300, 100, 50));
        };
  }

  @Test
  void aButtonActsOnlyWhenPressedAndReleasedOnIt() {
    game.pointerDown(bench.on("a"));
    game.pointerUp(bench.on("b"));
    game.pointerDown(bench.on("a"));
    game.pointerCancel(bench.on("a"));
    game.pointerUp(bench.on("a"));
    bench.tap("off");
    assertThat(game.heard).isEmpty();
    bench.tap("b");
    assertThat(game.heard).containsExactly("b");
  }

  @Test
  void pressingChangesTheLookButNotTheRegion() {
    Drawing resting = bench.draw();
    Region region = bench.region("a");
    game.pointerMove(bench.at(30, 110, false));
    Drawing hovered = bench.draw();
    game.pointerDown(bench.on("a"));
    assertThat(List.of(resting, hovered, bench.draw())).doesNotHaveDuplicates();
    assertThat(bench.region("a")).isEqualTo(region);
  }

  @Test
  void aDragFromTheBoardStaysTheBoardsEvenOverAButton() {
    game.pointerDown(bench.at(400, 800, true));
    game.pointerUp(bench.on("a"));
    assertThat(game.heard).containsExactly("down", "up");
  }

  @Test
  void aCardOpeningCancelsTheDragAndKeepsInputFromTheBoard() {
    game.pointerDown(bench.at(400, 900, true));
    game.open(Card.of("card", "Card"));
    game.pointerUp(bench.at(400, 900, true));
    bench.tap("a");
    bench.keys("h", "enter", "escape", "up");
    bench.pad("x");
    assertThat(game.heard).containsExactly("down", "cancel", "card key h");
  }

  @Test
  void arrowsMoveFromTheDefaultAndSkipWhatIsDisabled() {
    bench.keys("enter", "up", "space", "right", "enter", "right", "down", "enter", "escape");
    assertThat(game.heard).containsExactly("c", "a", "b", "d", "back");
  }

  @Test
  void theGamepadDoesWhatTheKeysDo() {
    bench.pad("a", "up", "a", "rb", "a", "lb", "lb", "a", "b", "y");
    assertThat(game.heard).containsExactly("c", "a", "b", "d", "back", "pad y");
  }

  @Test
  void theFocusShowsOnlyBetweenAKeyAndTheNextClick() {
    Drawing plain = bench.draw();
    bench.keys("right");
    assertThat(bench.draw()).isNotEqualTo(plain);
    game.pointerDown(bench.at(400, 900, true));
    assertThat(bench.draw()).isEqualTo(plain);
  }

  @Test
  void aBoardKeepsItsKeysUntilTabAndGetsThemBack() {
    game.board = true;
    bench.keys("left", "enter", "tab", "right", "enter", "up", "shift+tab", "escape", "escape");
    bench.keys("shift+tab", "tab", "space");
    assertThat(game.heard)
        .containsExactly("key left", "key enter", "b", "key up", "back", "key space");
  }

  @Test
  void aCardTakesTheFocusAndGivesItBack() {
    bench.tap("b");
    game.open(
        Card.of("card", "Card")
            .buttons(game.button("no"), game.button("yes").preferred())
            .onBack(game::close));
    bench.keys("enter", "up", "up", "enter", "escape", "enter");
    assertThat(game.heard).containsExactly("b", "yes", "no", "b");
  }

  @Test
  void muteAndExitWork() {
    game.screen = game::drawStandardButtons;
    bench.tap("mute");
    assertThat(bench.muted()).isTrue();
    assertThat(bench.region("mute").value()).isEqualTo("on");
    bench.tap("exit");
    assertThat(bench.left).isTrue();
  }
}
