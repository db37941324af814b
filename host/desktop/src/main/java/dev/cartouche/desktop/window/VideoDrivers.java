package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLStdinc.SDL_GetEnvironment;
import static org.lwjgl.sdl.SDLStdinc.SDL_SetEnvironmentVariable;
import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentVideoDriver;

import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/** Which of its video drivers SDL tries. */
public final class VideoDrivers {
  private VideoDrivers() {}

  /** The one in use, such as {@code x11}. */
  static String current() {
    return String.valueOf(SDL_GetCurrentVideoDriver());
  }

  /**
   * Leaves out Wayland where it cannot work, since its library complains on standard error at each
   * try. Call it before video starts. A driver that the player has chosen still counts.
   */
  public static void skipAbsentWayland() {
    if (Platform.get() == Platform.LINUX
        && Stream.of("XDG_RUNTIME_DIR", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "SDL_VIDEODRIVER")
            .allMatch(variable -> System.getenv(variable) == null)) {
      // SDL's own copy of the environment, which unlike a hint outlasts a reset.
      SDL_SetEnvironmentVariable(SDL_GetEnvironment(), SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm", false);
    }
  }
}
