package dev.cartouche.spi;

/**
 * A running game. Only {@link #draw} is required. Every method is called on the game thread and
 * should return within a few milliseconds.
 */
public interface Game {
  /**
   * Describes the present state, and changes nothing: the host may call it several times between
   * two ticks, or skip it. The frame is valid only during the call.
   */
  void draw(Frame frame);

  /** Advances time by exactly a sixtieth of a second. This is the game's only clock. */
  default void tick() {}

  /** A mouse button or a finger went down. It ends in {@link #pointerUp} or a cancel. */
  default void pointerDown(Pointer pointer) {}

  /** A finger moved, or the mouse did, with or without a button held. */
  default void pointerMove(Pointer pointer) {}

  /** A mouse button or a finger came up. */
  default void pointerUp(Pointer pointer) {}

  /** A held pointer was lost, as when a pinch begins or focus goes. Put back what it held. */
  default void pointerCancel(Pointer pointer) {}

  /** The mouse wheel turned: positive notches are away from the player, and may be fractions. */
  default void wheel(Pointer at, double notches) {}

  /** Two fingers spread (a factor above 1) or closed since the last call, around a centre. */
  default void pinch(Pointer center, double factor) {}

  /** A key went down or repeated. The host keeps the function keys for itself. */
  default void keyDown(Key key) {}

  /** A key came up. */
  default void keyUp(Key key) {}

  /** Text was typed, in the player's layout. It follows the {@link #keyDown} that caused it. */
  default void typed(String text) {}

  /** A gamepad button went down or repeated. The host keeps the guide button for itself. */
  default void padDown(PadButton button) {}

  /** A gamepad button came up. */
  default void padUp(PadButton button) {}

  /** A gamepad's stick moved. */
  default void padStick(PadStick stick) {}

  /** The window changed size; {@link Console#window} already has the new one. */
  default void resized() {}

  /**
   * The game lost or regained the player's attention, to another window or the host's menu. A game
   * starts focused, and keeps ticking when it is not. Held pointers, keys and buttons are let go
   * first, and sticks are centred until they next move.
   */
  default void focusChanged(boolean focused) {}

  /** The player opened a file with this game. One given at launch comes before the first frame. */
  default void opened(OpenedFile file) {}
}
