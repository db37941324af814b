package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Rect;
import org.junit.jupiter.api.Test;

class ScrollerTest {
  private static final Rect PORT = Rect.of(0, 100, 540, 400);

  private final Rig rig = new Rig();
  private final Sample game = rig.start(Sample::new);
  private final Scroller scroller = new Scroller();

  ScrollerTest() {
    game.screen =
        ui ->
            scroller.draw(
                ui,
                PORT,
                3000,
                in -> {
                  for (int i = 0; i < 30; i++) {
                    game.button("row-" + i).draw(in, Rect.of(20, 120 + 100 * i, 400, 60));
                  }
                });
  }

  @Test
  void theWheelScrollsToEachEndAndNoFurther() {
    rig.move(100, 200).wheel(-500);
    rig.pass(1);
    assertThat(rig.region("row-29").bounds().bottom()).isEqualTo(480);
    assertThat(rig.find("row-0")).isEmpty();
    rig.move(100, 200).wheel(500);
    rig.pass(1);
    assertThat(rig.region("row-0").bounds().y()).isEqualTo(120);
  }

  @Test
  void aDragPressesNothingAndCoastsToAStop() {
    rig.move(100, 450).press();
    for (int y = 430; y >= 350; y -= 20) {
      rig.move(100, y);
      game.tick();
    }
    rig.move(100, 350).release();
    assertThat(rig.region("row-3").bounds().y()).isEqualTo(320);
    rig.pass(3);
    assertThat(rig.find("row-3")).isEmpty();
    Drawing stopped = rig.draw();
    rig.pass(1);
    assertThat(rig.draw()).isEqualTo(stopped);
    assertThat(game.heard).isEmpty();
  }

  @Test
  void theBarCanBeDraggedToTheEnd() {
    rig.move(535, 120).press();
    rig.move(500, 600);
    rig.move(500, 600).release();
    assertThat(rig.region("row-29").bounds().bottom()).isEqualTo(480);
  }

  @Test
  void itFollowsTheFocus() {
    for (int i = 0; i <= 12; i++) {
      rig.keys("down");
    }
    rig.pass(1);
    rig.keys("enter");
    assertThat(game.heard).containsExactly("row-12");
    assertThat(rig.region("row-12").bounds().height()).isEqualTo(60);
  }

  @Test
  void whatIsPartlyInViewCannotBePressedOutsideThePort() {
    scroller.jumpTo(50);
    assertThat(rig.region("row-0").bounds()).isEqualTo(Rect.of(20, 100, 400, 30));
  }
}
