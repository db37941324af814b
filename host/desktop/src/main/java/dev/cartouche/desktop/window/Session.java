package dev.cartouche.desktop.window;

import static org.lwjgl.sdl.SDLInit.SDL_SetAppMetadata;
import static org.lwjgl.sdl.SDLVideo.SDL_GL_SetSwapInterval;

import dev.cartouche.core.machine.Launch;
import dev.cartouche.core.machine.Machine;
import dev.cartouche.desktop.audio.AudioDevice;
import dev.cartouche.desktop.audio.Mixer;
import dev.cartouche.desktop.gl.GlSurface;
import dev.cartouche.desktop.log.LogQueue;
import dev.cartouche.render.Renderer;
import dev.cartouche.runtime.library.Library;
import dev.cartouche.runtime.machine.MachineSetup;
import dev.cartouche.runtime.machine.Timing;
import dev.cartouche.shelf.HostScreens;
import dev.cartouche.spi.Data;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLClipboard;

/** Cartouche in a window: what is opened, in what order, and how it is closed again. */
public final class Session {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.desktop.window");
  private static final String TITLE = "Cartouche";
  private static final int LONGEST_STOP_SECONDS = 10;

  private final Library library;
  private final Optional<Size> size;
  private final Data overrides;
  private final SessionHooks hooks;
  private final Mixer mixer = new Mixer();
  private final FrameStatistics statistics = new FrameStatistics();
  private final FilePicker picker = new FilePicker();
  private final CountDownLatch ended = new CountDownLatch(1);
  private volatile boolean stopping;
  private @Nullable FrameLoop loop;

  /**
   * Without a size, the window takes the one it last had. The overrides are settings for this run.
   */
  public Session(Library library, Optional<Size> size, Data overrides, SessionHooks hooks) {
    this.library = library;
    this.size = size;
    this.overrides = overrides;
    this.hooks = hooks;
  }

  /**
   * Runs on the main thread until the player quits.
   *
   * @param launch the game to go straight into, if not the shelf
   * @throws dev.cartouche.desktop.gl.GraphicsException if no window can be opened
   */
  public void run(Optional<Launch> launch) {
    Size first = size.orElse(Size.UPRIGHT);
    var setup =
        new MachineSetup(
            library,
            Timing.WINDOW,
            first.width(),
            first.height(),
            hooks.screens(
                new HostScreens(
                    statistics::lines,
                    picker::open,
                    () -> Objects.requireNonNullElse(SDLClipboard.SDL_GetClipboardText(), ""))),
            mixer,
            this::vibrate,
            hooks.asks());
    try (MachineLoader loader = new MachineLoader(setup, overrides, launch, hooks.diagnostics())) {
      open(loader);
    } finally {
      ended.countDown();
    }
  }

  /** Asks from another thread for the end, and waits until saves are on the disk. */
  public void stop() {
    stopping = true;
    try {
      if (!ended.await(LONGEST_STOP_SECONDS, TimeUnit.SECONDS)) {
        LOG.log(Level.WARNING, "The window did not close in time.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void open(MachineLoader loader) {
    Natives.load();
    SDL_SetAppMetadata(TITLE, null, "dev.cartouche");
    VideoDrivers.skipAbsentWayland();
    EventPump.configure();
    try (GlSurface surface = Placement.open(TITLE, size, () -> loader.wishes().size());
        Renderer renderer = surface.renderer(loader.wishes().quality())) {
      show(loader.machine(), surface, renderer);
    }
  }

  private void show(Machine machine, GlSurface surface, Renderer renderer) {
    try (ScreenshotSaver screenshots =
            new ScreenshotSaver(library.folders().screenshots(), machine.notice()::tell);
        FrameLoop frames = new FrameLoop(machine, surface, renderer, statistics, screenshots)) {
      loop = frames;
      if (size.isEmpty()) {
        frames.rememberSize();
      }
      // Where the driver ignores this, the loop's own clock keeps the pace.
      SDL_GL_SetSwapInterval(1);
      // The time that the window took is not the game's to answer for.
      machine.host().resume();
      frames.frame();

      // Nothing from here on is needed for the first frame.
      LOG.log(
          Level.INFO,
          "Showing through "
              + VideoDrivers.current()
              + " on "
              + renderer.statistics().device()
              + ", Java "
              + Runtime.version());
      WindowIcon.offer(surface.window());
      picker.belongTo(surface.window());
      frames.startGamepads();
      LogQueue.shared().start();
      try (AudioDevice audio = AudioDevice.open(mixer);
          DragWatch drags =
              DragWatch.isNeededBy(VideoDrivers.current())
                  ? new DragWatch(frames::frameWhileDragged)
                  : null) {
        while (!stopping && !frames.isOver()) {
          mixer.pause(!frames.isVisible());
          frames.awaitNext();
          hooks.beforeFrame(machine);
          frames.frame();
          machine.takeFileRequest().ifPresent(game -> picker.openFor(game, machine.notice()));
          if (drags != null) {
            drags.rethrow();
          }
        }
      }
      LOG.log(Level.INFO, "Closing");
    } finally {
      loop = null;
    }
  }

  private void vibrate(List<Integer> pattern) {
    if (loop != null) {
      loop.vibrate(pattern);
    }
  }
}
