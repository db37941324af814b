package dev.cartouche.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.guest.frame.Drawing;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Region;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CardTest {
  private final Sample game = new Sample();
  private final Bench bench = game.bench;

  @Test
  void itWorksAndStandsStillFromItsFirstTick() {
    game.open(result());
    List<Region> atOnce = bench.buttons();
    bench.tap("next");
    bench.pass(0.1);
    assertThat(game.heard).containsExactly("next");
    assertThat(bench.buttons()).isEqualTo(atOnce);
  }

  @Test
  void itAnimatesUnlessMotionIsReduced() {
    game.open(result());
    Drawing first = bench.draw();
    bench.reducedMotion = true;
    Drawing still = bench.draw();
    bench.pass(Confetti.SECONDS);
    bench.reducedMotion = false;
    assertThat(bench.draw()).isEqualTo(still).isNotEqualTo(first);
  }

  @Test
  void aLongBodyCanBeReadToItsEndByKeys() {
    bench.window = Rect.of(0, 0, 640, 360);
    game.open(help(20).row(Icon.STAR, "Last", "").buttons(game.button("ok")));
    assertThat(bench.texts()).doesNotContain("Last");
    for (int i = 0; i < 20; i++) {
      bench.keys("down");
    }
    bench.pass(1);
    assertThat(bench.texts()).contains("Last");
  }

  @Property(seed = "2", tries = 120)
  void itFitsAnyWindow(
      @ForAll @IntRange(min = 360, max = 800) int shortSide,
      @ForAll @IntRange(min = 640, max = 1400) int longSide,
      @ForAll boolean upright,
      @ForAll @IntRange(max = 9) int rows,
      @ForAll @IntRange(min = 1, max = 5) int buttons) {
    bench.window =
        upright ? Rect.of(0, 0, shortSide, longSide) : Rect.of(0, 0, longSide, shortSide);
    game.open(
        help(rows)
            .stars(2, 3)
            .buttons(
                IntStream.range(0, buttons)
                    .mapToObj(i -> game.button("level-select-" + i))
                    .toArray(Button[]::new)));
    Rect card = bench.region("help").bounds();
    assertThat(inside(card, bench.window)).isTrue();
    List<Rect> placed = bench.buttons().stream().map(Region::bounds).toList();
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
