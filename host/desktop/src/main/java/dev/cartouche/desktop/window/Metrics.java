package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowDisplayScale;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSize;
import static org.lwjgl.sdl.SDLVideo.SDL_GetWindowSizeInPixels;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;

/**
 * A window's size in its three units. SDL reports the pointer in window units. On a dense display
 * macOS and Wayland make those larger than pixels, while Windows and X11 keep them as pixels and
 * only raise the scale. Going through pixels is right for both.
 *
 * @param scale pixels to a dp
 */
record Metrics(int width, int height, int pixelWidth, int pixelHeight, double scale) {
  Metrics {
    width = Math.max(1, width);
    height = Math.max(1, height);
    pixelWidth = Math.max(1, pixelWidth);
    pixelHeight = Math.max(1, pixelHeight);
    scale = scale > 0 ? scale : 1;
  }

  static Metrics of(long window) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      IntBuffer width = stack.callocInt(1);
      IntBuffer height = stack.callocInt(1);
      IntBuffer pixelWidth = stack.callocInt(1);
      IntBuffer pixelHeight = stack.callocInt(1);
      SDL_GetWindowSize(window, width, height);
      SDL_GetWindowSizeInPixels(window, pixelWidth, pixelHeight);
      return new Metrics(
          width.get(0),
          height.get(0),
          pixelWidth.get(0),
          pixelHeight.get(0),
          SDL_GetWindowDisplayScale(window));
    }
  }

  /** Whether the window has collapsed, as some desktops report of a minimised one. */
  boolean isEmpty() {
    return pixelWidth == 1 || pixelHeight == 1;
  }

  double dpWidth() {
    return pixelWidth / scale;
  }

  double dpHeight() {
    return pixelHeight / scale;
  }

  double dpX(double windowX) {
    return windowX * dpWidth() / width;
  }

  double dpY(double windowY) {
    return windowY * dpHeight() / height;
  }
}
