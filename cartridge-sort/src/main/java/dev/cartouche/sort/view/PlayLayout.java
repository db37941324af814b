package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Rect;
import java.util.List;

/**
 * Where the parts of the play screen go: an upright column, whatever the window. Only where the
 * window is too low for that do the figures and challenges move to the table beside it.
 *
 * @param bar the strip for Restart, the level's name, Hint and Undo
 * @param second the strip for Help and Mute
 * @param panel for the challenges, or for news of a dead end
 */
record PlayLayout(Rect bar, Rect second, Rect moves, Rect par, Rect board, Rect panel) {
  private static final double GAP = 7;

  static PlayLayout of(Rect window) {
    boolean small = Math.min(window.width(), window.height()) < 500;
    boolean low = Layout.isWide(window) && window.height() < 800;
    double button = small ? 48 : 54;
    Rect page = window.inset(small ? 10 : 16);
    if (low) {
      double side = small ? 150 : 190;
      double middle = Math.min(page.width() - 2 * side - 2 * GAP, window.height());
      page = Layout.centered(page, middle + 2 * side + 2 * GAP, page.height());
      Rect bar = Layout.top(Layout.centered(page, Math.max(middle, 400), page.height()), button);
      Rect below = Layout.trim(page, 0, button + 4, 0, 0);
      Rect figures =
          Layout.centered(Layout.left(below, side), 2 * button + 24, 2 * 40 + button + 24);
      return new PlayLayout(
          bar,
          Layout.bottom(figures, button),
          Layout.top(figures, 40),
          Layout.top(figures, 40).translate(0, 50),
          Layout.centered(below, middle, below.height()),
          Layout.centered(Layout.right(below, side), side, 220));
    }
    page = Layout.centered(page, Math.max(508, 0.72 * window.height()), page.height());
    Rect bar = Layout.top(page, button);
    Rect second = bar.translate(0, button + GAP + 1);
    List<Rect> chips =
        Layout.row(
            Layout.centered(second, Math.min(250, second.width() - 2 * button - 24), 38), 2, GAP);
    Rect panel = Layout.bottom(Layout.centered(page, 508, page.height()), small ? 72 : 80);
    Rect board =
        Rect.of(
            page.x() - 4, second.bottom() + 2, page.width() + 8, panel.y() - second.bottom() - 8);
    return new PlayLayout(bar, second, chips.get(0), chips.get(1), board, panel);
  }

  /** The nth icon button from the left of the bar, counting from 0. */
  Rect left(int index) {
    return Layout.left(bar, bar.height()).translate(index * (bar.height() + GAP), 0);
  }

  Rect right(int index) {
    return Layout.right(bar, bar.height()).translate(-index * (bar.height() + GAP), 0);
  }

  Rect help() {
    return Layout.left(second, second.height());
  }

  Rect mute() {
    return Layout.right(second, second.height());
  }

  Rect title() {
    return Layout.centered(
        bar, Math.min(220, bar.width() - 4 * (bar.height() + GAP)), bar.height());
  }
}
