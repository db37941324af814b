package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLVideo.SDL_GetCurrentDisplayMode;
import static org.lwjgl.sdl.SDLVideo.SDL_GetDisplayForWindow;

import org.lwjgl.sdl.SDL_DisplayMode;

/**
 * Gives each refresh of the display a frame of its own while anything moves, and an exact time for
 * it to show. A tick then lasts a regular number of refreshes, however late the thread wakes.
 */
final class RefreshPacer {
  /** Two ticks: a picture that has not changed for this long is still. */
  private static final long MOTION_NANOS = 34_000_000;

  /** On a slower display, the ticks' own pace already fills every refresh. */
  private static final long LONGEST_PERIOD = 17_000_000;

  private long period;
  private long due;
  private long changedAt;
  private boolean pacing;

  /** The nanoseconds between refreshes of the display that a window is on, or 0 if unknown. */
  static long periodOf(long window) {
    SDL_DisplayMode mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window));
    return mode == null || mode.refresh_rate() <= 0 ? 0 : Math.round(1e9 / mode.refresh_rate());
  }

  /** With 0, nothing is paced. */
  void period(long nanos) {
    period = nanos;
  }

  long period() {
    return period;
  }

  /** Whether the next frame belongs to a refresh. It must then be shown, changed or not. */
  boolean isPacing() {
    return pacing;
  }

  /** When the next frame should begin, while {@link #isPacing}. */
  long due() {
    return due;
  }

  /** The time that a frame which begins now should show. After a missed refresh it is now. */
  long begin(long nowNanos) {
    if (!pacing || nowNanos - due > period) {
      due = nowNanos;
    }
    return due;
  }

  /** Ends the frame, saying whether its picture was new. */
  void end(boolean changed) {
    changedAt = changed ? due : changedAt;
    boolean moving = changed || (pacing && due - changedAt < MOTION_NANOS);
    pacing = moving && period > 0 && period <= LONGEST_PERIOD;
    due += period;
  }
}
