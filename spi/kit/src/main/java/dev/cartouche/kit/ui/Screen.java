package dev.cartouche.kit.ui;

import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;

/** One page of a {@link ScreenGame}. Input comes as {@link UiGame}'s {@code on...} methods say. */
public interface Screen {
  void draw(Frame frame, Ui ui);

  /** Whether it has a board that wants the directions, Enter, Space, A and B for its own cursor. */
  default boolean keepsKeys() {
    return false;
  }

  /** Toasts appear at the bottom of this. */
  default Rect toastArea(Rect window) {
    return window.inset(isWide(window) ? 5 : 12);
  }

  default void tick() {}

  default void resized(Rect window) {}

  /** Escape or the gamepad's B. */
  default void back() {}

  default void pointerDown(Pointer pointer) {}

  default void pointerMove(Pointer pointer) {}

  default void pointerUp(Pointer pointer) {}

  default void pointerCancel(Pointer pointer) {}

  /** A pinch or the wheel, with no card open. Above 1 is closer. */
  default void zoom(double factor) {}

  /** The same, with the pointer or the middle of the pinch, for zooming about a place. */
  default void zoom(Pointer at, double factor) {
    zoom(factor);
  }

  default void key(Key key) {}

  default void pad(String button) {}

  /** A card opened or the window's focus changed: put back whatever is held. */
  default void interrupted() {}

  /** Another screen is taking its place. */
  default void leave() {}

  /** Whether there is room to set things beside a board. */
  static boolean isWide(Rect window) {
    return window.width() > 1.25 * window.height();
  }
}
