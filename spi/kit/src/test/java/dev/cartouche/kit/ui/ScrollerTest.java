package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.guest.frame.Drawing;
import dev.cartouche.spi.Rect;
import org.junit.jupiter.api.Test;

class ScrollerTest {
  private static final Rect PORT = Rect.of(0, 100, 540, 400);

  private final Sample game = new Sample();
  private final Bench bench = game.bench;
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
    game.wheel(bench.at(100, 200, false), -500);
    bench.pass(1);
    assertThat(bench.region("row-29").bounds().bottom()).isEqualTo(480);
    assertThat(bench.find("row-0")).isEmpty();
    game.wheel(bench.at(100, 200, false), 500);
    bench.pass(1);
    assertThat(bench.region("row-0").bounds().y()).isEqualTo(120);
  }

  @Test
  void aDragPressesNothingAndCoastsToAStop() {
    game.pointerDown(bench.at(100, 450, true));
    for (int y = 430; y >= 350; y -= 20) {
      game.pointerMove(bench.at(100, y, true));
      game.tick();
    }
    game.pointerUp(bench.at(100, 350, true));
    assertThat(bench.region("row-3").bounds().y()).isEqualTo(320);
    bench.pass(3);
    assertThat(bench.find("row-3")).isEmpty();
    Drawing stopped = bench.draw();
    bench.pass(1);
    assertThat(bench.draw()).isEqualTo(stopped);
    assertThat(game.heard).isEmpty();
  }

  @Test
  void theBarCanBeDraggedToTheEnd() {
    game.pointerDown(bench.at(535, 120, true));
    game.pointerMove(bench.at(500, 600, true));
    game.pointerUp(bench.at(500, 600, true));
    assertThat(bench.region("row-29").bounds().bottom()).isEqualTo(480);
  }

  @Test
  void itFollowsTheFocus() {
    for (int i = 0; i <= 12; i++) {
      bench.keys("down");
    }
    bench.pass(1);
    bench.keys("enter");
    assertThat(game.heard).containsExactly("row-12");
    assertThat(bench.region("row-12").bounds().height()).isEqualTo(60);
  }

  @Test
  void whatIsPartlyInViewCannotBePressedOutsideThePort() {
    scroller.jumpTo(50);
    assertThat(bench.region("row-0").bounds()).isEqualTo(Rect.of(20, 100, 400, 30));
  }
}
