package dev.cartouche.core.wire;

import dev.cartouche.spi.Key;
import dev.cartouche.spi.OpenedFile;

/**
 * Something that happened to a game, with the meaning that {@link dev.cartouche.spi.Game} gives.
 */
public sealed interface Input {

  /** A stage in a pointer's life. */
  enum Phase {
    DOWN,
    MOVE,
    UP,
    CANCEL
  }

  /** What is doing the pointing. A mouse that moves with no button held is {@code HOVER}. */
  enum Tip {
    HOVER,
    LEFT,
    RIGHT,
    MIDDLE,
    FINGER
  }

  /** The mouse, whose id is 0, or a finger. */
  record Point(Phase phase, Tip tip, int id, double x, double y) implements Input {}

  /** A turn of the wheel. */
  record Wheel(double x, double y, double notches) implements Input {}

  /** A step of a pinch. */
  record Pinch(double x, double y, double factor) implements Input {}

  /** A key going down or up. Function keys are named {@code f1} to {@code f12}. */
  record Keystroke(
      boolean down,
      String name,
      String position,
      boolean shift,
      boolean ctrl,
      boolean alt,
      boolean repeat)
      implements Input, Key {}

  /** Typed text. */
  record Typed(String text) implements Input {}

  /** A gamepad button going down or up. The one in the middle is {@code guide}. */
  record PadButton(boolean down, String button) implements Input {}

  /** A stick's new position. */
  record PadStick(String stick, double x, double y) implements Input {}

  /** The window's new size. */
  record Resize(double width, double height) implements Input {}

  /** Focus gained or lost. */
  record Focus(boolean focused) implements Input {}

  /** A file for the game. */
  final class File implements Input, OpenedFile {
    private final String name;
    private final byte[] bytes;

    public File(String name, byte[] bytes) {
      this.name = name;
      this.bytes = bytes.clone();
    }

    @Override
    public String name() {
      return name;
    }

    @Override
    public byte[] bytes() {
      return bytes.clone();
    }
  }
}
