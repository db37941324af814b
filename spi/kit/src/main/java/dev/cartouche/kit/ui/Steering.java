package dev.cartouche.kit.ui;

import dev.cartouche.spi.Key;
import dev.cartouche.spi.PadButton;
import dev.cartouche.spi.PadStick;
import java.util.HashMap;
import java.util.Map;

/**
 * The direction that a player is holding, by the arrows, WASD, a gamepad's cross or its left stick.
 * Read {@link UiGame#steering} on each tick.
 */
public final class Steering {
  private final Map<String, Direction> keys = new HashMap<>();
  private final Map<String, Direction> buttons = new HashMap<>();
  private String shortcuts = "";
  private double stickX;
  private double stickY;

  Steering() {}

  /** From -1, left, to 1, right. */
  public double x() {
    return stickIsPushed() ? stickX : held(Direction.RIGHT) - held(Direction.LEFT);
  }

  /** From -1, up the screen, to 1, down it: along z, for a camera that looks at a table from +z. */
  public double y() {
    return stickIsPushed() ? stickY : held(Direction.DOWN) - held(Direction.UP);
  }

  /** Leaves the keys labelled with these lower-case letters to the game, wherever they lie. */
  public void except(String letters) {
    shortcuts = letters;
  }

  void keyDown(Key key) {
    Direction.ofKeyExcept(key, shortcuts).ifPresent(way -> keys.put(key.position(), way));
  }

  void keyUp(Key key) {
    keys.remove(key.position());
  }

  void padDown(PadButton button) {
    Direction.ofPad(button).ifPresent(way -> buttons.put(button.name(), way));
  }

  void padUp(PadButton button) {
    buttons.remove(button.name());
  }

  void padStick(PadStick stick) {
    if (stick.name().equals("left")) {
      stickX = stick.x();
      stickY = stick.y();
    }
  }

  /** The stick also presses the four directions, which would hide how far it is pushed. */
  private boolean stickIsPushed() {
    return stickX != 0 || stickY != 0;
  }

  private int held(Direction way) {
    return keys.containsValue(way) || buttons.containsValue(way) ? 1 : 0;
  }
}
