package dev.cartouche.knot.view;

import dev.cartouche.spi.Key;

/** What a key or a gamepad button asks of the game. */
enum Order {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  LIFT_OR_DROP,
  HINT,
  RESTART,
  MUTE,
  PAUSE,
  NONE;

  /** Shortcuts go by what a key means, and WASD by where it is. Only directions repeat. */
  static Order ofKey(Key key) {
    if (key.ctrl() || key.alt()) {
      return NONE;
    }
    Order direction =
        switch (key.position()) {
          case "left", "a" -> LEFT;
          case "right", "d" -> RIGHT;
          case "up", "w" -> UP;
          case "down", "s" -> DOWN;
          default -> NONE;
        };
    Order shortcut =
        switch (key.name()) {
          case "space", "enter" -> LIFT_OR_DROP;
          case "h" -> HINT;
          case "r" -> RESTART;
          case "m" -> MUTE;
          default -> NONE;
        };
    // In some layouts R sits where S does, and moving the cursor must never restart the level.
    return direction != NONE || key.repeat() ? direction : shortcut;
  }

  static Order ofPad(String button) {
    return switch (button) {
      case "left" -> LEFT;
      case "right" -> RIGHT;
      case "up" -> UP;
      case "down" -> DOWN;
      case "a" -> LIFT_OR_DROP;
      case "y" -> HINT;
      case "x" -> RESTART;
      case "back" -> MUTE;
      case "start" -> PAUSE;
      default -> NONE;
    };
  }
}
