package dev.cartouche.sort.rules;

/** A level's third challenge. */
public enum Twist {
  NO_UNDO,
  COLOR_FIRST,
  NO_HINTS
}
