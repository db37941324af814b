package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Rect;

/**
 * Where the parts of the play screen go. A toast may lie over the near rim, but never over a peg.
 *
 * @param bar the strip for the icon buttons
 */
record PlayLayout(
    Rect bar, Rect title, Rect chips, Rect board, Rect restart, Rect hint, Rect toast) {
  private static final double GAP = 7;

  static PlayLayout of(Rect window) {
    boolean small = Math.min(window.width(), window.height()) < 460;
    Rect page = window.inset(small ? 10 : 16);
    Rect bar = Layout.top(page, small ? 48 : 54);
    Rect foot = Layout.bottom(page, small ? 56 : 66);
    double chipHeight = small ? 34 : 40;
    if (Layout.isWide(window)) {
      Rect title = Rect.around(page.centerX(), small ? 21 : 30, 200, small ? 30 : 38);
      Rect chips = Rect.of(page.centerX() - 135, title.bottom() + 2, 270, chipHeight - 4);
      double button = small ? 122 : Math.min(168, 0.175 * window.width());
      double side = page.x() + button + GAP;
      return new PlayLayout(
          bar,
          title,
          chips,
          Layout.trim(window, side, Math.max(chips.bottom(), bar.bottom()) + 6, side, 22),
          Layout.left(foot, button),
          Layout.right(foot, button),
          Layout.trim(window, side, 0, side, 5));
    }
    Rect chips = Rect.of(page.x(), bar.bottom() + (small ? 8 : 10), page.width(), chipHeight);
    Rect buttons = Layout.centered(foot, 440, foot.height());
    double button = buttons.width() / 2 - GAP;
    double below = window.height() - foot.y();
    return new PlayLayout(
        bar,
        Layout.centered(bar, Math.min(200, bar.width() - 4 * (bar.height() + GAP)), bar.height()),
        chips,
        Layout.trim(window, 8, chips.bottom() + (small ? 14 : 24), 8, below + 46),
        Layout.left(buttons, button),
        Layout.right(buttons, button),
        Layout.trim(window, 4, 0, 4, below + 9));
  }

  /** The nth icon button from the left, counting from 0. */
  Rect left(int index) {
    return Layout.left(bar, bar.height()).translate(index * (bar.height() + GAP), 0);
  }

  Rect right(int index) {
    return Layout.right(bar, bar.height()).translate(-index * (bar.height() + GAP), 0);
  }

  /** Beside Mute, unless that would push the level's name off centre. */
  Rect help() {
    return right(2).x() > bar.centerX() + 110 ? right(2) : left(1);
  }
}
