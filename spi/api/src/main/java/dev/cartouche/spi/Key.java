package dev.cartouche.spi;

/**
 * A key, at the moment of an event. Keys are named in lower case: {@code a} to {@code z}, {@code 0}
 * to {@code 9}, any other character for itself, {@code up}, {@code down}, {@code left}, {@code
 * right}, {@code space}, {@code enter}, {@code escape}, {@code backspace}, {@code tab}, {@code
 * delete}, {@code home}, {@code end}, {@code pageup} and {@code pagedown}.
 */
public interface Key {
  /** What the key means in the player's layout. Use it for shortcuts, such as H for hint. */
  String name();

  /** The name of the key in that place on a US keyboard. Use it for shapes, such as WASD. */
  String position();

  /** Whether Shift is held. */
  boolean shift();

  /** Whether Control is held, or Command on macOS. */
  boolean ctrl();

  /** Whether Alt is held, or Option on macOS. */
  boolean alt();

  /** Whether the key was already down and is repeating. */
  boolean repeat();
}
