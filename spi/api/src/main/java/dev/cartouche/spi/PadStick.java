package dev.cartouche.spi;

/**
 * A gamepad's stick, at the moment of an event. The host takes off a dead zone, so one at rest is
 * at exactly 0, 0.
 */
public interface PadStick {
  /** {@code left} or {@code right}. */
  String name();

  /** From -1, left, to 1, right. */
  double x();

  /** From -1, up, to 1, down. */
  double y();
}
