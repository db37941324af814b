package dev.cartouche.sort.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Rect;
import java.util.List;

/**
 * Where the parts of the play screen go: buttons along the top, the challenges along the bottom,
 * and the tubes across all that is between. A wide window has one row of buttons, and the figures
 * beside the challenges.
 *
 * @param bar the strip for Restart, the level's name, Hint and Undo
 * @param second the strip for Help and Mute
 * @param panel for the challenges, or for news of a dead end
 */
record PlayLayout(Rect bar, Rect second, Rect moves, Rect par, Rect board, Rect panel) {
  private static final double GAP = 7;

  static PlayLayout of(Rect window) {
    boolean small = Math.min(window.width(), window.height()) < 500;

    double button = small ? 48 : 54;
    if (Layout.isWide(window)) {
      Rect page = window.inset(small ? 7 : 16);
      Rect bar = Layout.top(Layout.centered(page, 4 * (button + GAP) + 190, page.height()), button);
      Rect foot = Layout.bottom(Layout.centered(page, 780, page.height()), small ? 62 : 68);
      double chip = Math.min(124, 0.155 * foot.width());
      Rect figures = Layout.centered(foot, foot.width(), 48);
      return new PlayLayout(
          bar,
          Layout.trim(bar, -button - GAP, 0, -button - GAP, 0),
          Layout.left(figures, chip),
          Layout.right(figures, chip),
          Layout.trim(page, small ? 4 : 24, button + 4, small ? 4 : 24, foot.height() + 4),
          Layout.trim(foot, chip + GAP, 0, chip + GAP, 0));
    }
    Rect page = window.inset(small ? 10 : 16);
    Rect bar =
        Layout.top(
            Layout.centered(page, Math.max(508, 0.6 * window.height()), page.height()), button);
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
