package dev.cartouche.nonogram.view;

import dev.cartouche.spi.Key;

/** What a key or a gamepad button means. */
enum Order {
  LEFT,
  RIGHT,
  UP,
  DOWN,
  USE,
  CROSS,
  SWITCH_TOOL,
  UNDO,
  REDO,
  HINT,
  ZOOM_IN,
  ZOOM_OUT,
  NEXT_ZOOM,
  SHOW_ALL,
  CAMERA,
  LIVES,
  MENU,
  NONE;

  static Order ofKey(Key key) {
    Order order = key.alt() ? NONE : key.ctrl() ? withControl(key) : plain(key);
    return key.repeat() && !order.repeats() ? NONE : order;
  }

  /** Whatever else is held, so that a stroke always ends with its key. */
  static Order ofRelease(Key key) {
    return plain(key);
  }

  static Order ofPad(String button) {
    return switch (button) {
      case "a" -> USE;
      case "x" -> CROSS;
      case "y" -> HINT;

      case "start" -> MENU;
      case "rt" -> NEXT_ZOOM;
      case "lt" -> UNDO;
      default -> direction(button);
    };
  }

  private boolean repeats() {
    return switch (this) {
      case LEFT, RIGHT, UP, DOWN, UNDO, REDO, ZOOM_IN, ZOOM_OUT -> true;
      default -> false;
    };
  }

  private static Order withControl(Key key) {
    Order order = named(key);
    return order == UNDO || order == REDO ? order : NONE;
  }

  private static Order plain(Key key) {
    return switch (key.position()) {
      case "w" -> UP;
      case "a" -> LEFT;
      case "s" -> DOWN;
      case "d" -> RIGHT;
      default -> named(key);
    };
  }

  private static Order named(Key key) {
    return switch (key.name()) {
      case "space", "enter" -> USE;
      case "x" -> CROSS;
      case "t" -> SWITCH_TOOL;
      case "z" -> key.shift() ? REDO : UNDO;
      case "backspace" -> UNDO;
      case "y" -> REDO;
      case "h" -> HINT;
      case "+", "=", "pageup" -> ZOOM_IN;
      case "-", "pagedown" -> ZOOM_OUT;
      case "0", "home" -> SHOW_ALL;
      case "c" -> CAMERA;
      case "l" -> LIVES;

      default -> direction(key.name());
    };
  }

  private static Order direction(String name) {
    return switch (name) {
      case "left" -> LEFT;
      case "right" -> RIGHT;
      case "up" -> UP;
      case "down" -> DOWN;
      default -> NONE;
    };
  }
}
