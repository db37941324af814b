package dev.cartouche.kit.ui;

import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;

/** What a key or a gamepad button means to the interface. */
enum Command {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  PAGE_UP,
  PAGE_DOWN,
  NEXT,
  PREVIOUS,
  ACCEPT,
  BACK,
  NONE;

  static Command ofKey(Key key) {
    if (key.ctrl() || key.alt()) {
      return NONE;
    }
    return switch (key.name()) {
      case "tab" -> key.shift() ? PREVIOUS : NEXT;
      case "enter", "space" -> key.repeat() ? NONE : ACCEPT;
      case "escape" -> key.repeat() ? NONE : BACK;
      case "pageup" -> PAGE_UP;
      case "pagedown" -> PAGE_DOWN;
      default -> ofDirection(key.name());
    };
  }

  static Command ofPad(PadButton button) {
    return switch (button.name()) {
      case "rb" -> NEXT;
      case "lb" -> PREVIOUS;
      case "a" -> ACCEPT;
      case "b" -> BACK;
      case "lt" -> PAGE_UP;
      case "rt" -> PAGE_DOWN;
      default -> ofDirection(button.name());
    };
  }

  private static Command ofDirection(String name) {
    return switch (name) {
      case "left" -> LEFT;
      case "right" -> RIGHT;
      case "up" -> UP;
      case "down" -> DOWN;
      default -> NONE;
    };
  }
}
