package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_LoadLibrary;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_UnloadLibrary;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayContentScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayUsableBounds;
import static org.lwjgl.sdl.SDLVideo.SDL_GetPrimaryDisplay;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowMinimumSize;

import dev.cartouche.desktop.gl.GlSurface;
import java.util.Optional;
import java.util.function.Supplier;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.system.MemoryStack;

/** Sizes the window. These are requests: a window manager may refuse any of them. */
final class Placement {
  private static final int SMALLEST_SIDE = 320;

  /** The share of the screen to take at most, which leaves room for a title bar. */
  private static final double SHARE = 0.92;

  private Placement() {}

  /**
   * Opens a window of the size that was asked for, or else the usual size, shrunk to fit the
   * screen.
   */
  static GlSurface open(String title, Optional<Size> asked, Supplier<Size> usual) {
    // The screen can be measured only once video has started. If it will not, GlSurface says why.
    boolean started = SDL_InitSubSystem(SDL_INIT_VIDEO);
    // Loading the driver is the slow part, and is done before anything is waited for.
    boolean loaded = started && SDL_GL_LoadLibrary((CharSequence) null);
    try {
      Size otherwise = usual.get();
      int display = SDL_GetPrimaryDisplay();
      float contentScale = SDL_GetDisplayContentScale(display);
      double unitsPerDp = contentScale > 0 ? contentScale : 1;
      Size size = asked.orElseGet(() -> fitting(otherwise, display, unitsPerDp));
      int width = (int) Math.round(size.width() * unitsPerDp);
      int height = (int) Math.round(size.height() * unitsPerDp);
      int smallest = (int) Math.round(SMALLEST_SIDE * unitsPerDp);
      GlSurface surface = GlSurface.visible(title, width, height);
      SDL_SetWindowMinimumSize(
          surface.window(), Math.min(width, smallest), Math.min(height, smallest));
      return surface;
    } finally {
      if (loaded) {
        SDL_GL_UnloadLibrary();
      }
      if (started) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
      }
    }
  }

  private static Size fitting(Size usual, int display, double unitsPerDp) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      SDL_Rect room = SDL_Rect.calloc(stack);
      if (!SDL_GetDisplayUsableBounds(display, room) || room.w() <= 0 || room.h() <= 0) {
        return usual;
      }
      return usual.within(room.w() * SHARE / unitsPerDp, room.h() * SHARE / unitsPerDp);
    }
  }
}
