package dev.cartouche.kit.ui;

import dev.cartouche.spi.Pointer;

/**
 * What takes the mouse and the fingers on a {@link Screen}'s board. Buttons and cards come first.
 */
public interface PointerHandler {
  /** Ignores every pointer. */
  PointerHandler NONE = new PointerHandler() {};

  /** A pointer went down on neither a button nor a card. It ends in an up or a cancel. */
  default void pointerDown(Pointer pointer) {}

  /** A pointer that went down on the board moved, or the mouse hovers with no card open. */
  default void pointerMove(Pointer pointer) {}

  /** A pointer that went down on the board came up. */
  default void pointerUp(Pointer pointer) {}

  /** A pointer on the board was lost, or a card opened over it. Put back what it held. */
  default void pointerCancel(Pointer pointer) {}
}
