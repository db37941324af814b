package dev.cartouche.desktop.gl;

import static org.lwjgl.sdl.SDLError.SDL_GetError;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_OVERRIDE;
import static org.lwjgl.sdl.SDLHints.SDL_HINT_VIDEO_DRIVER;
import static org.lwjgl.sdl.SDLHints.SDL_ResetHint;
import static org.lwjgl.sdl.SDLHints.SDL_SetHint;
import static org.lwjgl.sdl.SDLHints.SDL_SetHintWithPriority;
import static org.lwjgl.sdl.SDLInit.SDL_INIT_VIDEO;
import static org.lwjgl.sdl.SDLInit.SDL_InitSubSystem;
import static org.lwjgl.sdl.SDLInit.SDL_QuitSubSystem;

import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import java.util.Objects;
import java.util.concurrent.ForkJoinTask;
import org.lwjgl.opengl.GL;
import org.lwjgl.sdl.SDLVideo;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.FunctionProvider;

/** SDL's video, a window, and an OpenGL 3.3 core context that is current on the opening thread. */
public final class GlSurface implements AutoCloseable {
  private final long window;
  private final long context;
  private boolean closed;

  private GlSurface(long window, long context) {
    this.window = window;
    this.context = context;
  }

  /**
   * Opens a resizable window.
   *
   * @throws GraphicsException if there is no display or no OpenGL 3.3
   */
  public static GlSurface visible(String title, int width, int height) {
    startDisplay();
    return open(
        title,
        width,
        height,
        SDLVideo.SDL_WINDOW_RESIZABLE | SDLVideo.SDL_WINDOW_HIGH_PIXEL_DENSITY);
  }

  /**
   * Opens a context for {@link Renderer#capture}, with or without a display.
   *
   * @throws GraphicsException.NoOpenGl if there is no OpenGL 3.3
   */
  public static GlSurface offscreen() {
    try {
      return hiddenWithoutDisplay();
    } catch (GraphicsException withoutDisplay) {
      try {
        return hidden();
      } catch (GraphicsException withDisplay) {
        withoutDisplay.addSuppressed(withDisplay);
        throw withoutDisplay instanceof GraphicsException.NoOpenGl
            ? withoutDisplay
            : new GraphicsException.NoOpenGl(error());
      }
    }
  }

  /** Opens a context with the driver that a window would get, and shows nothing. */
  public static GlSurface hidden() {
    startVideo();
    return open("Cartouche", 540, 960, SDLVideo.SDL_WINDOW_HIDDEN);
  }

  /**
   * What a window would be shown through, such as {@code x11}.
   *
   * @throws GraphicsException.NoDisplay if there is no display
   */
  public static String displayDriver() {
    String driver = startDisplay();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return driver;
  }

  /** The {@code SDL_Window}. */
  public long window() {
    return window;
  }

  /** Makes a renderer on this context. Close it first. */
  public Renderer renderer(Quality quality) {
    return new Renderer(new LwjglGl(), quality, GlSurface::inParallel);
  }

  /** Shows what has been drawn. */
  public void swap() {
    SDLVideo.SDL_GL_SwapWindow(window);
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      GL.setCapabilities(null);
      GL.destroy();
      SDLVideo.SDL_GL_DestroyContext(context);
      SDLVideo.SDL_DestroyWindow(window);
      SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
  }

  private static void inParallel(Runnable here, Runnable elsewhere) {
    ForkJoinTask<?> other = ForkJoinTask.adapt(elsewhere).fork();
    here.run();
    other.join();
  }

  private static GlSurface hiddenWithoutDisplay() {
    try {
      loadSdl();
      SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
      return hidden();
    } finally {
      SDL_ResetHint(SDL_HINT_VIDEO_DRIVER);
    }
  }

  private static String startDisplay() {
    startVideo();
    String driver = String.valueOf(SDLVideo.SDL_GetCurrentVideoDriver());
    // SDL falls back on these by itself, but nobody could see the window.
    boolean unseen = driver.equals("offscreen") || driver.equals("dummy");
    if (unseen && System.getenv(SDL_HINT_VIDEO_DRIVER) == null) {
      SDL_QuitSubSystem(SDL_INIT_VIDEO);
      throw new GraphicsException.NoDisplay("no video driver found a screen");
    }
    return driver;
  }

  private static void loadSdl() {
    // SDL would otherwise turn Ctrl-C into an event, which a script never reads.
    SDL_SetHint("SDL_NO_SIGNAL_HANDLERS", "1");
  }

  private static void startVideo() {
    loadSdl();
    if (!SDL_InitSubSystem(SDL_INIT_VIDEO)) {
      throw new GraphicsException.NoDisplay(error());
    }
  }

  private static GlSurface open(String title, int width, int height, long flags) {
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDLVideo.SDL_GL_SetAttribute(
        SDLVideo.SDL_GL_CONTEXT_PROFILE_MASK, SDLVideo.SDL_GL_CONTEXT_PROFILE_CORE);
    SDLVideo.SDL_GL_SetAttribute(
        SDLVideo.SDL_GL_CONTEXT_FLAGS, SDLVideo.SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_RED_SIZE, 8);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_GREEN_SIZE, 8);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_BLUE_SIZE, 8);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_ALPHA_SIZE, 0);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_DEPTH_SIZE, 24);
    SDLVideo.SDL_GL_SetAttribute(SDLVideo.SDL_GL_STENCIL_SIZE, 8);
    long window =
        SDLVideo.SDL_CreateWindow(title, width, height, flags | SDLVideo.SDL_WINDOW_OPENGL);
    long context = window == 0 ? 0 : SDLVideo.SDL_GL_CreateContext(window);
    if (context == 0) {
      String cause = error();
      if (window != 0) {
        SDLVideo.SDL_DestroyWindow(window);
      }
      SDL_QuitSubSystem(SDL_INIT_VIDEO);
      throw new GraphicsException.NoOpenGl(cause);
    }
    // Functions come from SDL, which knows whether the context is GLX's, EGL's or the system's own.
    Configuration.OPENGL_EXPLICIT_INIT.set(true);
    FunctionProvider functions = SDLVideo::SDL_GL_GetProcAddress;
    GL.create(functions);
    GlSurface surface = new GlSurface(window, context);
    if (!GL.createCapabilities(true).OpenGL33) {
      surface.close();
      throw new GraphicsException.NoOpenGl("the driver offers an older version");
    }
    return surface;
  }

  private static String error() {
    return Objects.requireNonNullElse(SDL_GetError(), "no reason given");
  }
}
