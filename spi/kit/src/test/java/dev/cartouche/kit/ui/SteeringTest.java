package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.wire.Input;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Rect;
import org.junit.jupiter.api.Test;

class SteeringTest {
  private final Rig rig = new Rig();
  private final Sample game = rig.start(Sample::new);

  SteeringTest() {
    game.board = true;
    game.screen = ui -> game.button("menu").draw(ui, Rect.of(20, 20, 100, 50));
  }

  @Test
  void aWayIsHeldUntilEveryKeyForItIsUp() {
    rig.send(new Input.Keystroke(true, "q", "a", false, false, false, false));
    rig.pad("left");
    assertThat(game.steering().x()).isEqualTo(-1);

    rig.send(new Input.Keystroke(false, "q", "a", false, true, false, false));
    assertThat(game.steering().x()).isZero();
  }

  @Test
  void aGamesOwnLettersDoNotSteerWhereverTheyLie() {
    game.steering().except("pzu");
    rig.send(new Input.Keystroke(true, "z", "w", false, false, false, false));
    assertThat(game.steering().y()).isZero();

    rig.send(new Input.Keystroke(true, "q", "a", false, false, false, false));
    game.steering().except("up");
    rig.send(new Input.Keystroke(true, "up", "up", false, false, false, false));
    assertThat(game.steering().x()).isEqualTo(-1);
    assertThat(game.steering().y()).isEqualTo(-1);
  }

  @Test
  void theLeftStickSaysHowFar() {
    rig.send(new Input.PadButton(true, "down"));
    rig.send(new Input.PadStick("left", 0, 0.6));
    rig.send(new Input.PadStick("right", 1, 1));

    assertThat(game.steering().y()).isEqualTo(0.6);
  }

  @Test
  void aWayPressedUnderACardIsHeldWhenItCloses() {
    game.open(Card.of("card", "Paused"));
    rig.send(new Input.PadButton(true, "right"));
    game.closeCard();

    assertThat(game.steering().x()).isEqualTo(1);
  }

  @Test
  void theGameIsPausedWhileTheButtonsHaveTheKeys() {
    rig.pad("rb");
    assertThat(game.paused()).isTrue();

    rig.pad("b");
    assertThat(game.paused()).isFalse();
  }

  @Test
  void aBoardCanKeepTheShouldersButNotTab() {
    game.shoulders = true;
    rig.pad("rb", "lb", "a");
    rig.keys("tab", "enter");

    assertThat(game.heard).containsExactly("pad rb", "pad lb", "pad a", "menu");
  }
}
