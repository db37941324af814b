package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowFlags;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowFullscreen;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_FULLSCREEN;
import static org.lwjgl.sdl.SDLVideo.SDL_WINDOW_MAXIMIZED;

import dev.cartouche.core.settings.Setting;
import dev.cartouche.core.settings.Settings;
import java.util.Optional;

/** Keeps the window and the settings in step: full screen and size. */
final class WindowSettings {
  /** A size must last this long to be remembered, which leaves out those of a drag or a zoom. */
  private static final long SETTLING_NANOS = 500_000_000;

  private final Settings settings;
  private final long window;
  private boolean remembersSize;
  private boolean wantedFull;
  private boolean wasFull;
  private Size size;
  private Size settled;
  private long resizedAt;

  WindowSettings(Settings settings, long window) {
    this.settings = settings;
    this.window = window;
    size = sizeOf(Metrics.of(window));
    settled = size;
  }

  /** The size that the player last gave the window. */
  static Optional<Size> rememberedSize(Settings settings) {
    int width = settings.get(Setting.WINDOW_WIDTH).intValue();
    int height = settings.get(Setting.WINDOW_HEIGHT).intValue();
    return width > 0 && height > 0 ? Optional.of(new Size(width, height)) : Optional.empty();
  }

  void rememberSize() {
    remembersSize = true;
  }

  void toggleFullScreen() {
    settings.set(Setting.FULL_SCREEN, !settings.get(Setting.FULL_SCREEN));
  }

  /** Call it each frame. */
  void follow(Metrics metrics, long nowNanos) {
    followFullScreen();
    if (!sizeOf(metrics).equals(size)) {
      size = sizeOf(metrics);
      resizedAt = nowNanos;
    } else if (nowNanos - resizedAt > SETTLING_NANOS) {
      keepSize();
    }
  }

  /** Remembers the size now, if it has changed and is the window's own. */
  void keepSize() {
    if (!size.equals(settled)) {
      settled = size;
      long filling = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED;
      if (remembersSize && !wantedFull && (SDL_GetWindowFlags(window) & filling) == 0) {
        settings.set(Setting.WINDOW_WIDTH, (double) size.width());
        settings.set(Setting.WINDOW_HEIGHT, (double) size.height());
      }
    }
  }

  /** The change can come from either side: a desktop has full-screen buttons of its own. */
  private void followFullScreen() {
    boolean full = (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
    if (settings.get(Setting.FULL_SCREEN) != wantedFull) {
      keepSize();
      wantedFull = !wantedFull;
      SDL_SetWindowFullscreen(window, wantedFull);
    } else if (full != wasFull && full != wantedFull) {
      wantedFull = full;
      settings.set(Setting.FULL_SCREEN, full);
    }
    wasFull = full;
  }

  private static Size sizeOf(Metrics metrics) {
    return new Size((int) Math.round(metrics.dpWidth()), (int) Math.round(metrics.dpHeight()));
  }
}
