package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Tone;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;

/**
 * Three dots that brighten in turn while a level is dealt. They also keep the host from resting,
 * which would slow the deal's turns to ten a second.
 */
final class DealingScreen extends BareTable {
  private static final double DOT = 14;

  private int ticks;

  DealingScreen(SortGame game) {
    super(game);
  }

  @Override
  public void tick() {
    ticks++;
  }

  @Override
  public void draw(Frame frame, Ui ui) {
    super.draw(frame, ui);
    Rect window = ui.window();
    for (int dot = 0; dot < 3; dot++) {
      Rect place = Rect.around(window.centerX() + 2 * DOT * (dot - 1), window.centerY(), DOT, DOT);
      ui.canvas().box(place, DOT, ui.color(Tone.SURFACE).alpha(ticks / 15 % 3 == dot ? 1 : 0.4));
    }
  }
}
