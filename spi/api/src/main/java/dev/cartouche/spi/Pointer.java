package dev.cartouche.spi;

import java.util.Optional;

/** The mouse or one finger, at the moment of an event. */
public interface Pointer {
  /** The same from down to up, and different for each finger held at once. The mouse is 0. */
  int id();

  /** In dp. It can lie outside the window during a drag. */
  double x();

  /** In dp, downwards. */
  double y();

  /** Whether this is a finger or the left button. False while the mouse only hovers. */
  boolean isPrimary();

  /** Whether this is the right button. */
  boolean isSecondary();

  /** Whether this is the middle button. */
  boolean isMiddle();

  /** Whether this is a finger. */
  boolean isTouch();

  /**
   * The topmost button, piece or dialog under the pointer, enabled or not. Nothing under an open
   * dialog is found.
   */
  Optional<Region> region();
}
