package dev.cartouche.words.view;

import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Rect;
import java.util.List;

/**
 * A window, split into its two banners and the table between them.
 *
 * @param scale what sizes are multiplied by: 1 in a window of 540 by 960
 */
record Frames(Rect window, boolean wide, double scale, Rect top, Rect table, Rect bottom) {
  static Frames of(Rect window) {
    double width = window.width();
    double height = window.height();
    boolean wide = Layout.isWide(window);
    double fit = wide ? Math.min(width / 1100, height / 660) : Math.min(width / 540, height / 900);
    double scale = Math.max(wide ? 0.7 : 0.8, fit);
    double banner = Math.min(height / 3, Math.max(62, 88 * scale));
    return new Frames(
        window,
        wide,
        scale,
        Layout.top(window, banner),
        Layout.trim(window, 0, banner, 0, banner),
        Layout.bottom(window, banner));
  }

  /** The side of a square button. */
  double key() {
    return Math.max(Layout.TOUCH, 54 * scale);
  }

  /** The part of the top banner that holds things, clear of its trim. */
  Rect topRow() {
    return row(top).translate(0, -3 * scale);
  }

  Rect bottomRow() {
    return row(bottom).translate(0, 3 * scale);
  }

  /** Places for so many buttons, side by side in the middle of the bottom banner. */
  List<Rect> bottomKeys(int count) {
    return Layout.row(
        Layout.centered(bottomRow(), count * 640 * scale / 3, key()), count, 10 * scale);
  }

  private Rect row(Rect banner) {
    return Rect.around(banner.centerX(), banner.centerY(), banner.width() - 24 * scale, key());
  }
}
