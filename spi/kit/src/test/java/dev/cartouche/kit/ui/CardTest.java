package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.rig.Rig;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CardTest {
  private final Rig rig = new Rig();
  private final Sample game = rig.start(Sample::new);

  @Test
  void itWorksAndStandsStillFromItsFirstTick() {
    game.open(result());
    List<Region> atOnce = rig.buttons();
    rig.tap("next");
    rig.pass(0.1);
    assertThat(game.heard).containsExactly("next");
    assertThat(rig.buttons()).isEqualTo(atOnce);
  }

  @Test
  void anUnpromptedOneIgnoresKeysAndTheGamepadAtFirst() {
    game.board = true;
    game.open(result().unprompted().onBack(() -> game.heard.add("closed")));
    rig.keys("enter", "space", "escape", "m");
    rig.pass(0.6);
    rig.pad("a", "b", "start");
    assertThat(game.heard).containsExactly("card key m");
    rig.pass(0.15);
    rig.keys("enter");
    rig.pad("b");
    assertThat(game.heard).containsExactly("card key m", "next", "closed");
  }

  @Test
  void neitherAPointerNorTheNextCardWaitsForAnUnpromptedOne() {
    game.open(result().unprompted());
    rig.tap("next");
    game.open(help(1).buttons(game.button("ok")));
    rig.keys("enter");
    assertThat(game.heard).containsExactly("next", "ok");
  }

  @Test
  void itAnimatesUnlessMotionIsReduced() {
    game.open(result());
    Drawing first = rig.draw();
    rig.reducedMotion(true);
    Drawing still = rig.draw();
    rig.pass(Confetti.SECONDS);
    rig.reducedMotion(false);
    assertThat(rig.draw()).isEqualTo(still).isNotEqualTo(first);
  }

  @Test
  void aLongBodyCanBeReadToItsEndByKeys() {
    rig.resize(640, 360);
    game.open(help(20).row(Icon.STAR, "Last", "").buttons(game.button("ok")));
    assertThat(rig.texts()).doesNotContain("Last");
    for (int i = 0; i < 20; i++) {
      rig.keys("down");
    }
    rig.pass(1);
    assertThat(rig.texts()).contains("Last");
  }

  @Property(seed = "2", tries = 120)
  void itFitsAnyWindow(
      @ForAll @IntRange(min = 360, max = 800) int shortSide,
      @ForAll @IntRange(min = 640, max = 1400) int longSide,
      @ForAll boolean upright,
      @ForAll @IntRange(max = 9) int rows,
      @ForAll @IntRange(min = 1, max = 5) int buttons) {
    rig.resize(upright ? shortSide : longSide, upright ? longSide : shortSide);
    game.open(
        help(rows)
            .stars(2, 3)
            .buttons(
                IntStream.range(0, buttons)
                    .mapToObj(i -> game.button("level-select-" + i))
                    .toArray(Button[]::new)));
    Rect card = rig.region("help").bounds();
    assertThat(inside(card, rig.console().window())).isTrue();
    List<Rect> placed = rig.buttons().stream().map(Region::bounds).toList();
    assertThat(placed).hasSize(buttons).allMatch(bounds -> inside(bounds, card));
    for (Rect one : placed) {
      assertThat(placed)
          .filteredOn(other -> one.intersect(other).width() * one.intersect(other).height() > 0)
          .hasSize(1);
    }
  }

  private static boolean inside(Rect inner, Rect outer) {
    return outer.contains(inner.x(), inner.y()) && outer.contains(inner.right(), inner.bottom());
  }

  private Card result() {
    return Card.of("result", "Well done").stars(3, 3).confetti().buttons(game.button("next"));
  }

  private static Card help(int rows) {
    Card card = Card.of("help", "How to Play").icon(Icon.HELP);
    for (int i = 0; i < rows; i++) {
      card = card.row(Icon.HAND, "Drag", "Move the end of a rope to any empty peg on the board.");
    }
    return card;
  }
}
