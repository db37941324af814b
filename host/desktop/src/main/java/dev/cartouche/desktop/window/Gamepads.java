package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_RumbleGamepad;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;

import dev.cartouche.core.input.Pad;
import dev.cartouche.core.wire.Input;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.lwjgl.sdl.SDLGamepad;

/** The gamepads that are plugged in. All of them play; the one used last vibrates. */
final class Gamepads implements AutoCloseable {
  private static final System.Logger LOG = System.getLogger(Gamepads.class.getName());
  private static final short HEAVY_MOTOR = 0x5000;
  private static final short LIGHT_MOTOR = (short) 0xA000;

  @SuppressWarnings("ArrayRecordComponent") // Devices are never compared.
  private record Device(long handle, Pad pad, double[] axes) {
    void move(int axis, short value, long now) {
      if (axis < 0 || axis >= axes.length) {
        return;
      }
      axes[axis] = Math.max(-1, value / (double) Short.MAX_VALUE);
      switch (axis) {
        case SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> pad.trigger("lt", axes[axis], now);
        case SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> pad.trigger("rt", axes[axis], now);
        // The left stick's x and y come first, then the right's.
        case 0, 1 -> pad.stick("left", axes[0], axes[1], now);
        default -> pad.stick("right", axes[2], axes[3], now);
      }
    }
  }

  private record Pulse(long start, int millis) {}

  private final Consumer<Input> out;
  private final Map<Integer, Device> devices = new LinkedHashMap<>();
  private final Deque<Pulse> pulses = new ArrayDeque<>();
  private int lastUsed;
  private boolean started;

  Gamepads(Consumer<Input> out) {
    this.out = out;
  }

  /** Looks for devices, which can be slow. Those already plugged in then arrive as events. */
  void start() {
    started = SDL_InitSubSystem(SDL_INIT_GAMEPAD);
    if (!started) {
      LOG.log(Level.WARNING, "Gamepads cannot be used: " + SDL_GetError());
    }
  }

  void added(int id) {
    if (devices.containsKey(id)) {
      return;
    }
    long handle = SDL_OpenGamepad(id);
    if (handle == 0) {
      LOG.log(Level.WARNING, "A gamepad could not be opened: " + SDL_GetError());
    } else {
      devices.put(
          id, new Device(handle, new Pad(out), new double[SDLGamepad.SDL_GAMEPAD_AXIS_COUNT]));
    }
  }

  void removed(int id) {
    Device device = devices.remove(id);
    if (device != null) {
      device.pad.release();
      SDL_CloseGamepad(device.handle);
    }
  }

  void button(int id, int button, boolean down, long now) {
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
          default -> "";
        };
    use(id, device -> device.pad.button(name, down, now));
  }

  void axis(int id, int axis, short value, long now) {
    use(id, device -> device.move(axis, value, now));
  }

  /** Hands an event to a pad, if it is still there. */
  private void use(int id, Consumer<Device> event) {
    Device device = devices.get(id);
    if (device != null) {
      event.accept(device);
      if (!device.pad.idle()) {
        lastUsed = id;
      }
    }
  }

  /** Starts a pattern of milliseconds on, off, on and so forth, in place of any other. */
  void vibrate(List<Integer> pattern, long now) {
    pulses.clear();
    long at = now;
    for (int i = 0; i < pattern.size(); i++) {
      // To SDL a duration of 0 means for ever.
      if (i % 2 == 0 && pattern.get(i) > 0) {
        pulses.add(new Pulse(at, pattern.get(i)));
      }
      at += pattern.get(i);
    }
  }

  /** Carries out the repeats and pulses that are due. */
  void update(long now) {
    for (Device device : devices.values()) {
      device.pad.repeat(now);
    }
    if (!pulses.isEmpty() && pulses.getFirst().start <= now) {
      Pulse pulse = pulses.removeFirst();
      Device device = devices.get(lastUsed);
      if (device != null) {
        SDL_RumbleGamepad(device.handle, HEAVY_MOTOR, LIGHT_MOTOR, pulse.millis);
      }
    }
  }

  /** Whether nothing is waiting on {@link #update}. */
  boolean idle() {
    return pulses.isEmpty() && devices.values().stream().allMatch(device -> device.pad.idle());
  }

  void forget() {
    devices.values().forEach(device -> device.pad.forget());
  }

  @Override
  public void close() {
    devices.values().forEach(device -> SDL_CloseGamepad(device.handle));
    devices.clear();
    if (started) {
      SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
      started = false;
    }
  }
}
