package dev.cartouche.nonogram.view;

import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;

/** What a key or a gamepad button means, besides a direction. */
enum Order {
  USE,
  CROSS,
  SWITCH_TOOL,
  PREVIOUS_INK,
  NEXT_INK,
  PENCIL,
  TICK_ROW,
  TICK_COLUMN,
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
    Order order = key.alt() ? NONE : key.ctrl() ? withControl(key) : named(key);
    return key.repeat() && !order.repeats() ? NONE : order;
  }

  /** Such a key is no direction, even where a layout puts it in the place of W, A, S or D. */
  static boolean binds(Key key) {
    return named(key) != NONE;
  }

  /** Whatever else is held, so that a stroke always ends with its key. */
  static Order ofRelease(Key key) {
    return named(key);
  }

  static Order ofPad(PadButton button) {
    return switch (button.name()) {
      case "a" -> USE;
      case "x" -> CROSS;
      case "y" -> HINT;

      case "start" -> MENU;
      case "rt" -> NEXT_ZOOM;
      case "lt" -> UNDO;
      default -> NONE;
    };
  }

  private boolean repeats() {
    return switch (this) {
      case UNDO, REDO, ZOOM_IN, ZOOM_OUT -> true;
      default -> false;
    };
  }

  private static Order withControl(Key key) {
    Order order = named(key);
    return order == UNDO || order == REDO ? order : NONE;
  }

  private static Order named(Key key) {
    return switch (key.name()) {
      case "space", "enter" -> USE;
      case "x" -> CROSS;
      case "t" -> SWITCH_TOOL;
      case "q" -> PREVIOUS_INK;
      case "e" -> NEXT_INK;
      case "p" -> PENCIL;
      case "r" -> TICK_ROW;
      case "f" -> TICK_COLUMN;
      case "z" -> key.shift() ? REDO : UNDO;
      case "backspace" -> UNDO;
      case "y" -> REDO;
      case "h" -> HINT;
      case "+", "=", "pageup" -> ZOOM_IN;
      case "-", "pagedown" -> ZOOM_OUT;
      case "0", "home" -> SHOW_ALL;
      case "c" -> CAMERA;
      case "l" -> LIVES;

      default -> NONE;
    };
  }
}
