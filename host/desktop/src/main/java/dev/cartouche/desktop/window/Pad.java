package dev.cartouche.desktop.window;

import dev.cartouche.core.input.StickDirection;
import dev.cartouche.core.wire.Input;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLGamepad;

/** One gamepad's buttons and axes, turned into what {@link dev.cartouche.spi.Game} promises. */
final class Pad {
  static final long FIRST_REPEAT_MILLIS = 400;
  static final long NEXT_REPEAT_MILLIS = 110;

  private static final List<String> DIRECTIONS = List.of("up", "down", "left", "right");
  private static final String NONE = "";
  private static final double DEAD_ZONE = 0.18;

  private final Consumer<Input> out;
  private final double[] axes = new double[SDLGamepad.SDL_GAMEPAD_AXIS_COUNT];
  private final Set<String> held = new LinkedHashSet<>();
  private final Set<String> tiltedSticks = new LinkedHashSet<>();
  private String leaning = NONE;
  private String repeating = NONE;
  private long repeatAt;

  Pad(Consumer<Input> out) {
    this.out = out;
  }

  void button(int button, boolean down, long now) {
    String name =
        switch (button) {
          case SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH -> "a";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_EAST -> "b";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_WEST -> "x";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH -> "y";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_BACK -> "back";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE -> "guide";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_START -> "start";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> "lb";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> "rb";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP -> "up";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN -> "down";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT -> "left";
          case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> "right";
          default -> NONE;
        };
    set(name, down, now);
  }

  void axis(int axis, short value, long now) {
    if (axis < 0 || axis >= axes.length) {
      return;
    }
    axes[axis] = Math.max(-1, value / (double) Short.MAX_VALUE);
    switch (axis) {
      case SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> trigger("lt", axes[axis], now);
      case SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> trigger("rt", axes[axis], now);
      case SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY ->
          stick(
              "right",
              axes[SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX],
              axes[SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY]);
      default -> {
        double x = axes[SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX];
        double y = axes[SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY];
        stick("left", x, y);
        lean(x, y, now);
      }
    }
  }

  /** Repeats the direction pressed last, if it is still held and its time has come. */
  void repeat(long now) {
    if (held.contains(repeating) && now >= repeatAt) {
      repeatAt = now + NEXT_REPEAT_MILLIS;
      out.accept(new Input.PadButton(true, repeating));
    }
  }

  boolean idle() {
    return held.isEmpty() && tiltedSticks.isEmpty();
  }

  /** Lets go of everything, as when the pad is pulled out. */
  void release() {
    held.forEach(name -> out.accept(new Input.PadButton(false, name)));
    tiltedSticks.forEach(name -> out.accept(new Input.PadStick(name, 0, 0)));
    forget();
  }

  /** Drops what is held without a word, for when the game has already been told. */
  void forget() {
    held.clear();
    tiltedSticks.clear();
    leaning = NONE;
  }

  private void trigger(String name, double pull, long now) {
    set(name, pull > (held.contains(name) ? StickDirection.RELEASED : StickDirection.PRESSED), now);
  }

  private void stick(String name, double x, double y) {
    double tilt = Math.hypot(x, y);
    if (tilt > DEAD_ZONE) {
      double gain = (Math.min(1, tilt) - DEAD_ZONE) / (1 - DEAD_ZONE) / tilt;
      tiltedSticks.add(name);
      out.accept(new Input.PadStick(name, x * gain, y * gain));
    } else if (tiltedSticks.remove(name)) {
      out.accept(new Input.PadStick(name, 0, 0));
    }
  }

  private void lean(double x, double y, long now) {
    String direction = StickDirection.after(leaning, x, y);
    if (!direction.equals(leaning)) {
      set(leaning, false, now);
      leaning = direction;
      set(leaning, true, now);
    }
  }

  private void set(String name, boolean down, long now) {
    if (name.isEmpty() || !(down ? held.add(name) : held.remove(name))) {
      return;
    }
    if (down && DIRECTIONS.contains(name)) {
      repeating = name;
      repeatAt = now + FIRST_REPEAT_MILLIS;
    }
    out.accept(new Input.PadButton(down, name));
  }
}
