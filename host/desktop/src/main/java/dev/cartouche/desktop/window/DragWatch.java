package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLEvents.SDL_AddEventWatch;
import static org.lwjgl.sdl.SDLEvents.SDL_EVENT_WINDOW_EXPOSED;
import static org.lwjgl.sdl.SDLEvents.SDL_RemoveEventWatch;
import static org.lwjgl.system.MemoryUtil.NULL;

import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;

/**
 * Keeps frames coming while the window is dragged or resized. Windows and macOS hold the thread
 * inside SDL until the drag ends, and meanwhile SDL tells only its event watches when to draw.
 */
final class DragWatch implements AutoCloseable {
  private final Thread owner = Thread.currentThread();
  private final Runnable frame;
  private final SDL_EventFilter watch;
  private @Nullable RuntimeException failure;

  DragWatch(Runnable frame) {
    this.frame = frame;
    watch = SDL_EventFilter.create((unused, event) -> see(SDL_Event.create(event)));
    SDL_AddEventWatch(watch, NULL);
  }

  static boolean isNeededBy(String videoDriver) {
    return videoDriver.equals("windows") || videoDriver.equals("cocoa");
  }

  /** Throws what a frame threw, which could not pass through SDL. */
  void rethrow() {
    if (failure != null) {
      throw failure;
    }
  }

  @Override
  public void close() {
    SDL_RemoveEventWatch(watch, NULL);
    watch.free();
  }

  private boolean see(SDL_Event event) {
    boolean dragging = event.type() == SDL_EVENT_WINDOW_EXPOSED && event.window().data1() == 1;
    if (dragging && owner.equals(Thread.currentThread()) && failure == null) {
      try {
        frame.run();
      } catch (RuntimeException thrown) {
        failure = thrown;
      }
    }
    return true;
  }
}
