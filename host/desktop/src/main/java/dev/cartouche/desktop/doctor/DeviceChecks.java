package dev.cartouche.desktop.doctor;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadNameForID;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepads;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_GAMEPAD;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.sdl.SDLStdinc.SDL_free;

import dev.cartouche.core.text.Refusal;
import dev.cartouche.desktop.audio.SoundCard;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.desktop.gl.GraphicsException;
import dev.cartouche.desktop.window.Natives;
import dev.cartouche.desktop.window.VideoDrivers;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;

/** Opens each device as play would, but shows no window and makes no sound. */
final class DeviceChecks {
  private static final String DISPLAY = "Display";
  private static final String AUDIO = "Audio";
  private static final String GAMEPADS = "Gamepads";

  private DeviceChecks() {}

  static void examine(Consumer<Finding> report) {
    try {
      Natives.load();
    } catch (Refusal refusal) {
      report.accept(Finding.fault("Libraries", refusal.getMessage()));
      for (String subject : List.of(DISPLAY, GraphicsCheck.SUBJECT, AUDIO, GAMEPADS)) {
        report.accept(Finding.warning(subject, "Not checked, since that needs the libraries."));
      }
      return;
    }
    VideoDrivers.skipAbsentWayland();
    Finding display = display();
    report.accept(display);
    report.accept(
        GraphicsCheck.examine(
            display.verdict() == Finding.Verdict.OK ? GlSurface::hidden : GlSurface::offscreen));
    report.accept(audio());
    report.accept(gamepads());
  }

  private static Finding display() {
    try {
      return Finding.ok(DISPLAY, GlSurface.displayDriver());
    } catch (GraphicsException absent) {
      return Finding.warning(
          DISPLAY,
          absent.getMessage()
              + " To play, start from a desktop, or set DISPLAY or WAYLAND_DISPLAY;"
              + " scripts and tools need none.");
    }
  }

  private static Finding audio() {
    try (SoundCard card = SoundCard.open()) {
      return Finding.ok(AUDIO, card.describe());
    } catch (IOException absent) {
      return Finding.warning(
          AUDIO,
          "Games will be silent ("
              + absent.getMessage()
              + "). Plug in speakers or headphones, or choose an output in the system's settings.");
    }
  }

  private static Finding gamepads() {
    if (!SDL_InitSubSystem(SDL_INIT_GAMEPAD)) {
      return Finding.warning(
          GAMEPADS,
          "They cannot be used (" + SDL_GetError() + "). Check your rights to input devices.");
    }
    StringJoiner names = new StringJoiner(", ").setEmptyValue("none is plugged in");
    IntBuffer ids = SDL_GetGamepads();
    if (ids != null) {
      for (int i = 0; i < ids.limit(); i++) {
        names.add(SDL_GetGamepadNameForID(ids.get(i)));
      }
      SDL_free(ids);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMEPAD);
    return Finding.ok(GAMEPADS, names.toString());
  }
}
