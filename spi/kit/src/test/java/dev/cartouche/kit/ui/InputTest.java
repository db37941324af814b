package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputTest {
  private final Rig rig = new Rig();
  private final Sample game = rig.start(Sample::new);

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
    rig.move("a").press();
    rig.move("b").release();
    rig.move("a").press();
    rig.cancel();
    rig.move("a").release();
    rig.tap("off");
    assertThat(game.heard).isEmpty();
    rig.tap("b");
    assertThat(game.heard).containsExactly("b");
  }

  @Test
  void pressingChangesTheLookButNotTheRegion() {
    Drawing resting = rig.draw();
    Region region = rig.region("a");
    rig.move(30, 110);
    Drawing hovered = rig.draw();
    rig.move("a").press();
    assertThat(List.of(resting, hovered, rig.draw())).doesNotHaveDuplicates();
    assertThat(rig.region("a")).isEqualTo(region);
  }

  @Test
  void aDragFromTheBoardStaysTheBoardsEvenOverAButton() {
    rig.move(400, 800).press();
    rig.move("a").release();
    assertThat(game.heard).containsExactly("down", "up");
  }

  @Test
  void aCardOpeningCancelsTheDragAndKeepsInputFromTheBoard() {
    rig.move(400, 900).press();
    game.open(Card.of("card", "Card"));
    rig.move(400, 900).release();
    rig.tap("a");
    rig.keys("h", "enter", "escape", "up");
    rig.pad("x");
    assertThat(game.heard).containsExactly("down", "cancel", "card key h");
  }

  @Test
  void arrowsMoveFromTheDefaultAndSkipWhatIsDisabled() {
    rig.keys("enter", "up", "space", "right", "enter", "right", "down", "enter", "escape");
    assertThat(game.heard).containsExactly("c", "a", "b", "d", "back");
  }

  @Test
  void theGamepadDoesWhatTheKeysDo() {
    rig.pad("a", "up", "a", "rb", "a", "lb", "lb", "a", "b", "y");
    assertThat(game.heard).containsExactly("c", "a", "b", "d", "back", "pad y");
  }

  @Test
  void theFocusShowsOnlyBetweenAKeyAndTheNextClick() {
    Drawing plain = rig.draw();
    rig.keys("right");
    assertThat(rig.draw()).isNotEqualTo(plain);
    rig.move(400, 900).press();
    assertThat(rig.draw()).isEqualTo(plain);
  }

  @Test
  void aBoardKeepsItsKeysUntilTabAndGetsThemBack() {
    game.board = true;
    rig.keys("left", "enter", "tab", "right", "enter", "up", "shift+tab", "escape", "escape");
    rig.keys("shift+tab", "tab", "space");
    assertThat(game.heard)
        .containsExactly("key left", "key enter", "b", "key up", "back", "key space");
  }

  @Test
  void aCardTakesTheFocusAndGivesItBack() {
    rig.tap("b");
    game.open(
        Card.of("card", "Card")
            .buttons(game.button("no"), game.button("yes").preferred())
            .onBack(game::closeCard));
    rig.keys("enter", "up", "up", "enter", "escape", "enter");
    assertThat(game.heard).containsExactly("b", "yes", "no", "b");
  }

  @Test
  void muteAndExitWork() {
    game.screen = game::drawStandardButtons;
    rig.tap("mute");
    assertThat(rig.console().audio().muted()).isTrue();
    assertThat(rig.region("mute").value()).isEqualTo("on");
    rig.tap("exit");
    assertThat(rig.hasLeft()).isTrue();
  }
}
