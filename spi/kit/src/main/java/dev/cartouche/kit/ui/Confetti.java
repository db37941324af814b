package dev.cartouche.kit.ui;

import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import java.util.SplittableRandom;

/** A shower of paper, as a function of time: there is nothing to keep or to tick. */
public final class Confetti {
  /** After this long the last piece has gone. */
  static final double SECONDS = 4;

  private static final double AREA_A_PIECE = 4500;
  private static final double MOST_PIECES = 220;
  private static final int[] COLORS = {0xff6b5e, 0x3fa9f5, 0xffd23f, 0x5cc96b, 0xa678f0, 0xff8fc2};

  private Confetti() {}

  /**
   * Draws a burst from the window's lower corners, this long after it began. It is over in four
   * seconds, and there is none with reduced motion.
   */
  public static void draw(Ui ui, double seconds) {
    draw(ui, seconds, 0, 1);
  }

  /**
   * Draws the pieces from one share of the shower to another, so that a card can stand in its
   * midst.
   */
  static void draw(Ui ui, double seconds, double from, double to) {
    if (seconds <= 0 || seconds >= SECONDS || ui.reducedMotion()) {
      return;
    }
    Rect window = ui.window();
    Canvas canvas = ui.canvas().fade((SECONDS - seconds) / 0.7);
    double pieces = Math.min(MOST_PIECES, window.width() * window.height() / AREA_A_PIECE);
    for (int i = (int) (pieces * from); i < (int) (pieces * to); i++) {
      SplittableRandom random = new SplittableRandom(i);
      double t = Math.max(0, seconds - random.nextDouble(0.3));
      double flown = 1 - Math.exp(-3.4 * t);
      double phase = random.nextDouble(Math.PI * 2);
      double spin = random.nextDouble(3, 8);
      double across = random.nextDouble(0.02, 0.6) * window.width() * flown - 12;
      double rise = random.nextDouble(0.35, 1.15) * flown - random.nextDouble(0.16, 0.28) * t;
      double x =
          (i % 2 == 0 ? across : window.width() - across) + Math.sin(phase + 3 * t) * 14 * flown;
      double width = random.nextDouble(8, 14);
      double turn = Math.cos(phase + spin * t);
      Color color = Color.rgb(COLORS[i / 2 % COLORS.length]);
      canvas
          .translate(x, window.height() * (0.8 - rise))
          .rotate(phase + spin * t * 0.4)
          .box(
              Rect.around(0, 0, width, 1.5 + 6 * Math.abs(turn)),
              i % 5 == 0 ? 4 : 1.5,
              turn < 0 ? color.mix(Color.BLACK, 0.15) : color);
    }
  }
}
