package dev.cartouche.desktop.window;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.wire.Input;
import dev.cartouche.guest.warmup.WarmUpGame;
import dev.cartouche.render.Renderer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * Draws the warm-up game's acts unseen, one at a time while the shelf is still, so that a game's
 * first frame finds its shaders compiled and its letters made.
 */
final class RendererWarmUp {
  private static final System.Logger LOG = System.getLogger("dev.cartouche.desktop.window");

  private final Renderer renderer;
  private final Runnable finished;
  private final Queue<Drawing> acts = new ConcurrentLinkedQueue<>();
  private @Nullable Thread maker;

  RendererWarmUp(Renderer renderer, Runnable finished) {
    this.renderer = renderer;
    this.finished = finished;
  }

  /** Frees the shaders that the game has not needed. The shelf will warm them up again. */
  void forget() {
    if (maker != null && !maker.isAlive()) {
      maker = null;
      acts.clear();
    }
    renderer.dropRehearsed();
  }

  /** Does a little more, and returns whether there was any to do. */
  boolean step(Metrics window) {
    if (maker == null) {
      maker =
          new Thread(
              () ->
                  acts.addAll(
                      WarmUpGame.acts(new Input.Resize(window.dpWidth(), window.dpHeight()))),
              "warm-up");
      maker.setDaemon(true);
      maker.setUncaughtExceptionHandler(
          (thread, e) -> LOG.log(System.Logger.Level.WARNING, "The warm-up failed", e));
      maker.start();
    }
    if (maker.isAlive()) {
      return true;
    }
    Drawing act = acts.poll();
    if (act != null) {
      renderer.rehearse(act, window.pixelWidth(), window.pixelHeight());
      if (acts.isEmpty()) {
        finished.run();
      }
    }
    return act != null;
  }
}
