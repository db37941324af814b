package dev.cartouche.nonogram.view;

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
    return window.inset(12);
  }

  /** Whether things are better set side by side. */
  static boolean isWide(Rect window) {
    return window.width() > 1.2 * window.height();
  }
}
