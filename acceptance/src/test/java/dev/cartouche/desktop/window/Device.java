package dev.cartouche.desktop.window;

/**
 * One way of playing. Whatever a test does through it reaches SDL as that device's events alone.
 */
interface Device {
  /** The four ways. */
  enum Kind {
    MOUSE,
    TOUCH,
    KEYBOARD,
    GAMEPAD;

    Device on(Desk desk) {
      return switch (this) {
        case MOUSE -> new Pointing.Mouse(desk);
        case TOUCH -> new Pointing.Touch(desk);
        case KEYBOARD -> new Steering.Keyboard(desk);
        case GAMEPAD -> new Steering.Gamepad(desk);
      };
    }
  }

  /** Presses a button on screen. */
  void press(String button);

  /** Uses a piece of the puzzle; {@code cursor} is the cursor's value when it is on that piece. */
  void use(String piece, String cursor);

  /** Takes what is on one piece to another. */
  void carry(String from, String fromCursor, String to, String toCursor);

  void askForHint();
}
