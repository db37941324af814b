package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.kit.ui.Measure;
import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.sort.rules.Recipe;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Rect;

/**
 * The level's name over four balls that hop in turn while it is dealt. They also keep the host from
 * resting, which would slow the deal's turns to ten a second.
 */
final class DealingScreen extends BareTable {
  private static final int BALLS = 4;
  private static final double BALL = 30;
  private static final int HOP_TICKS = 15;

  /** Most deals take less, and a panel shown for a few frames would only flash. */
  private static final double QUIET_SECONDS = 0.2;

  private final Recipe recipe;
  private int ticks;

  DealingScreen(SortGame game, Recipe recipe) {
    super(game);
    this.recipe = recipe;
  }

  @Override
  public void tick() {
    ticks++;
  }

  @Override
  public void back() {
    game.sounds.click();
    game.leave(recipe.daily());
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    super.draw(frame, ui);
    PlayLayout layout = PlayLayout.of(ui.window());
    Signs.heading(
        ui, Signs.name(recipe.daily(), recipe.number()), layout.title(), game.finishes.palette());
    double shown = Ease.smooth((ticks * Ticks.SECONDS - QUIET_SECONDS) / 0.2);
    if (shown > 0) {
      drawPanel(ui.through(ui.canvas().fade(shown)), Layout.centered(layout.board(), 220, 124));
    }
  }

  private void drawPanel(Ui ui, Rect panel) {
    ui.panel(panel);
    for (int i = 0; i < BALLS; i++) {
      double t = ticks / HOP_TICKS % BALLS == i ? (double) (ticks % HOP_TICKS) / HOP_TICKS : 0;
      double hop = 4 * t * (1 - t);
      Rect ball =
          Rect.around(
              panel.centerX() + 1.3 * BALL * (i - (BALLS - 1) / 2.0),
              panel.y() + 50 - (ui.reducedMotion() ? 0 : 18 * hop),
              BALL,
              BALL);
      Color paint = game.finishes.palette().ball((char) ('A' + i));
      ui.canvas()
          .box(
              ball,
              BALL,
              Gradient.radial(
                  ball.x() + 0.35 * BALL,
                  ball.y() + 0.3 * BALL,
                  0.75 * BALL,
                  paint.mix(Color.WHITE, 0.3 + 0.25 * hop),
                  paint.mix(Color.BLACK, 0.2)));
    }
    ui.label(
        "dealing",
        "Dealing…",
        Layout.bottom(panel, 30).translate(0, -18),
        ui.style(Measure.LABEL, Tone.INK).centered());
  }
}
