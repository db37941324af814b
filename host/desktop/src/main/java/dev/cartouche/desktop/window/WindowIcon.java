package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLIOStream.SDL_IOFromConstMem;
import static org.lwjgl.sdl.SDLSurface.SDL_DestroySurface;
import static org.lwjgl.sdl.SDLSurface.SDL_LoadPNG_IO;
import static org.lwjgl.sdl.SDLVideo.SDL_SetWindowIcon;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.sdl.SDL_Surface;

/** The window's icon. */
final class WindowIcon {
  private WindowIcon() {}

  /** Offers it to the window manager, which is free to refuse. */
  static void offer(long window) {
    byte[] png = read();
    ByteBuffer bytes = memAlloc(png.length).put(0, png);
    SDL_Surface icon = SDL_LoadPNG_IO(SDL_IOFromConstMem(bytes), true);
    memFree(bytes);
    if (icon != null) {
      SDL_SetWindowIcon(window, icon);
      SDL_DestroySurface(icon);
    }
  }

  private static byte[] read() {
    try (InputStream in =
        Objects.requireNonNull(WindowIcon.class.getResourceAsStream("icon.png"))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
