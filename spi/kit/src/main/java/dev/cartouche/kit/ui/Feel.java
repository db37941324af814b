package dev.cartouche.kit.ui;

/** What the player is doing to something that can be pressed. */
public enum Feel {
  RESTING,
  HOVERED,
  PRESSED,
  DISABLED
}
