package dev.cartouche.words.view;

import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;

/**
 * What a key or a gamepad button asks for in play, besides a direction. No letter is one: letters
 * are for spelling.
 */
enum Order {
  PICK,
  TAKE_BACK,
  CLEAR,
  SUBMIT,
  HINT,
  SHUFFLE,
  REVEAL,
  SKIP,
  PAUSE,
  NONE;

  static Order ofKey(Key key) {
    return switch (key.name()) {
      case "space" -> key.repeat() ? NONE : PICK;
      case "enter" -> key.repeat() ? NONE : SUBMIT;
      case "backspace" -> key.ctrl() ? CLEAR : TAKE_BACK;
      case "delete" -> CLEAR;
      default -> NONE;
    };
  }

  /** These go by the text typed, since on some layouts their keys also type letters. */
  static Order ofText(String text) {
    return switch (text) {
      case "1", "?" -> HINT;
      case "2" -> SHUFFLE;
      case "3" -> REVEAL;
      case "4" -> SKIP;
      default -> NONE;
    };
  }

  static Order ofPad(PadButton button, boolean timed) {
    return switch (button.name()) {
      case "a" -> PICK;
      case "x" -> TAKE_BACK;
      case "y" -> HINT;
      case "lt" -> SHUFFLE;
      case "rt" -> timed ? SUBMIT : REVEAL;
      case "start" -> PAUSE;
      default -> NONE;
    };
  }
}
