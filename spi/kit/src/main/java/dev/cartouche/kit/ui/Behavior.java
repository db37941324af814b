package dev.cartouche.kit.ui;

/** What a control does. A share is how far across it the pointer is, from 0 to 1. */
interface Behavior {
  /** Enter, Space or the gamepad's A. */
  void activate();

  default void tapped(double share) {
    activate();
  }

  /**
   * Whether it follows a held pointer, through {@link #tapped}, instead of awaiting the release.
   */
  default boolean slides() {
    return false;
  }

  /** Left (-1) or right (1) was pressed; returns false to let the focus move instead. */
  default boolean nudge(int direction) {
    return false;
  }
}
