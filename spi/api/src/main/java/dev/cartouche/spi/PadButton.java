package dev.cartouche.spi;

/** A gamepad's button, at the moment of an event. All gamepads act as one. */
public interface PadButton {
  /**
   * {@code a} (the lowest face button), {@code b}, {@code x}, {@code y}, {@code up}, {@code down},
   * {@code left}, {@code right}, {@code start}, {@code back}, {@code lb}, {@code rb}, {@code lt} or
   * {@code rt}. Ignore any other. The left stick also presses the four directions.
   */
  String name();

  /** Whether it was already down and is repeating, as a held direction does. */
  boolean repeat();
}
