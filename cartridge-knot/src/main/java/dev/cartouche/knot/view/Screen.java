package dev.cartouche.knot.view;

import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Rect;

/** One page of the game. */
interface Screen {
  void draw(Frame frame, Ui ui);

  /** Escape or the gamepad's B. */
  default void back() {}

  default void tick() {}

  default void resized(Rect window) {}

  default Rect toastArea(Rect window) {
    return window.inset(isWide(window) ? 5 : 12);
  }

  /** Whether there is room to set things beside the board. */
  static boolean isWide(Rect window) {
    return window.width() > 1.25 * window.height();
  }
}
