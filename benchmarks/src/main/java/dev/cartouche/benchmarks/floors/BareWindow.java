package dev.cartouche.benchmarks.floors;

import static org.lwjgl.opengl.GL11C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glClearColor;
import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_Init;

import org.lwjgl.opengl.GL;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.sdl.SDL_Event;

/** The launch floor: an SDL window with an OpenGL 3.3 context, cleared to one colour. */
public final class BareWindow {
  private BareWindow() {}

  public static void main(String[] arguments) {
    long window = open();
    glClearColor(0.2f, 0.4f, 0.6f, 1);
    SDL_Event event = SDL_Event.create();
    do {
      glClear(GL_COLOR_BUFFER_BIT);
      SDLVideo.SDL_GL_SwapWindow(window);
    } while (SDLEvents.SDL_WaitEvent(event) && event.type() != SDLEvents.SDL_EVENT_QUIT);
  }

  /** Returns a window of 540x960 whose context is current. */
  static long open() {
    require(SDL_Init(SDL_INIT_VIDEO));
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDLVideo.SDL_GL_SetAttribute(
        SDLVideo.SDL_GL_CONTEXT_PROFILE_MASK, SDLVideo.SDL_GL_CONTEXT_PROFILE_CORE);
    long window = SDLVideo.SDL_CreateWindow("Floor", 540, 960, SDLVideo.SDL_WINDOW_OPENGL);
    require(window != 0 && SDLVideo.SDL_GL_CreateContext(window) != 0);
    GL.createCapabilities();
    return window;
  }

  private static void require(boolean succeeded) {
    if (!succeeded) {
      throw new IllegalStateException(SDL_GetError());
    }
  }
}
