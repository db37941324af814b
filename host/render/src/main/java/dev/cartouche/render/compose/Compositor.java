package dev.cartouche.render.compose;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.render.gpu.Framebuffer;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.scene.ScenePlan;

/** One way to get frames of one size onto their destination with smooth edges. */
public interface Compositor {
  /** Starts a frame, and returns where its layers are drawn. */
  Framebuffer begin(Framebuffer destination);

  /**
   * Draws the whole of a layer that has a world.
   *
   * @param overlaid whether other layers lie below it
   */
  void paint(Drawing layer, ScenePlan plan, PixelMapping mapping, boolean overlaid);

  /** Leaves the finished frame in its destination. */
  void end(Framebuffer destination);

  /** Leaves the last frame in a destination again, if it was kept, and returns whether it was. */
  default boolean repeat(Framebuffer destination) {
    return false;
  }

  void close();
}
