package dev.cartouche.kit.ui;

import dev.cartouche.spi.Key;
import java.util.HashMap;
import java.util.Map;

/**
 * The direction that a player is holding, by the arrows, WASD, a gamepad's cross or its left stick.
 * Pass it the game's input, and read it on each tick.
 */
public final class Steering {
  private final Map<String, Direction> keys = new HashMap<>();
  private final Map<String, Direction> buttons = new HashMap<>();
  private double stickX;
  private double stickY;

  /** Nothing is held at first. */
  public Steering() {}

  /** A key went down or came up. */
  public void key(Key key, boolean down) {
    if (down) {
      Direction.ofKey(key).ifPresent(way -> keys.put(key.position(), way));
    } else {
      keys.remove(key.position());
    }
  }

  /** A gamepad button went down or came up. */
  public void pad(String button, boolean down) {
    if (down) {
      Direction.ofPad(button).ifPresent(way -> buttons.put(button, way));
    } else {
      buttons.remove(button);
    }
  }

  /** As {@link dev.cartouche.spi.Game#padStick}. */
  public void stick(String stick, double x, double y) {
    if (stick.equals("left")) {
      stickX = x;
      stickY = y;
    }
  }

  /** From -1, left, to 1, right. */
  public double x() {
    return stickIsPushed() ? stickX : held(Direction.RIGHT) - held(Direction.LEFT);
  }

  /** From -1, up, to 1, down. */
  public double y() {
    return stickIsPushed() ? stickY : held(Direction.DOWN) - held(Direction.UP);
  }

  /** The stick also presses the four directions, which would hide how far it is pushed. */
  private boolean stickIsPushed() {
    return stickX != 0 || stickY != 0;
  }

  private int held(Direction way) {
    return keys.containsValue(way) || buttons.containsValue(way) ? 1 : 0;
  }
}
