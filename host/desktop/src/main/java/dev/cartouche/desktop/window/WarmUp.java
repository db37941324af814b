package dev.cartouche.desktop.window;

import dev.cartouche.desktop.render.Renderer;
import dev.cartouche.guest.frame.Drawing;
import dev.cartouche.guest.rehearsal.Understudy;
import dev.cartouche.guest.wire.Input;
import java.util.Iterator;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Draws the understudy's acts unseen, one at a time while the shelf is still, so that a game's
 * first frame finds its shaders compiled and its letters made.
 */
final class WarmUp {
  private final Renderer renderer;
  private @Nullable CompletableFuture<Iterator<Drawing>> acts;

  WarmUp(Renderer renderer) {
    this.renderer = renderer;
  }

  /** Does a little more, and returns whether there was any to do. */
  boolean step(Metrics window) {
    if (acts == null) {
      var size = new Input.Resize(window.dpWidth(), window.dpHeight());
      acts =
          CompletableFuture.supplyAsync(
              () -> Understudy.acts(size).iterator(), work -> new Thread(work, "warm-up").start());
    }
    if (!acts.isDone()) {
      return true;
    }
    if (!acts.join().hasNext()) {
      return false;
    }
    renderer.rehearse(acts.join().next(), window.pixelWidth(), window.pixelHeight());
    acts.join().remove();
    return true;
  }
}
