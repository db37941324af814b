package dev.cartouche.kit.ui;

import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import dev.cartouche.spi.Pointer;
import dev.cartouche.spi.Rect;

/**
 * One page of a {@link ScreenGame}. While it is in front, it gets the input that the widgets leave.
 */
public interface Screen {
  /** Describes the page, and changes nothing. The toast and the open card are drawn over it. */
  void draw(Frame frame, Ui ui);

  /** Whether the directions, Enter, Space and A go to its board instead of to the buttons. */
  default boolean boardKeepsKeys() {
    return false;
  }

  /**
   * Whether the board also wants LB and RB. A gamepad then cannot reach the buttons, so let Start
   * open a card.
   */
  default boolean boardKeepsShoulders() {
    return false;
  }

  /** Where toasts appear: centred, at the bottom of this area. */
  default Rect toastArea(Rect window) {
    return window.inset(Layout.isWide(window) ? 5 : 12);
  }

  /** A sixtieth of a second passed, whether or not a card is open. */
  default void tick() {}

  /** The window changed size. */
  default void resized(Rect window) {}

  /** Escape or the gamepad's B was pressed, with no card open and no button to leave. */
  default void back() {}

  /** What takes the pointers on its board. It is asked again for each event. */
  default PointerHandler pointers() {
    return PointerHandler.NONE;
  }

  /**
   * A pinch about its middle, or the wheel at the pointer, with no card open. Above 1 is closer.
   */
  default void zoom(Pointer at, double factor) {}

  /** A key that the widgets left went down or repeated, with no card open. */
  default void keyDown(Key key) {}

  /** Any key came up, even under a card. */
  default void keyUp(Key key) {}

  /** Text was typed, with no card open. */
  default void typed(String text) {}

  /** A gamepad button that the widgets left went down, with no card open. */
  default void padDown(PadButton button) {}

  /** Any gamepad button came up, even under a card. */
  default void padUp(PadButton button) {}

  /** A gamepad's stick moved, even under a card. */
  default void padStick(PadStick stick) {}

  /** A card opened or the window's focus changed: put back whatever is held. */
  default void interrupted() {}

  /** Another screen is taking its place. */
  default void replaced() {}
}
