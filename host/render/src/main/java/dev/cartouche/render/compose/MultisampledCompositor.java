package dev.cartouche.render.compose;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Framebuffer;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.TextureUnit;
import dev.cartouche.render.scene.ScenePainter;
import dev.cartouche.render.scene.ScenePlan;

/** Draws all of every frame into one multisampled buffer, which is resolved at the end. */
public final class MultisampledCompositor implements Compositor {
  private final Painters painters;
  private final Framebuffer frame;
  private final Framebuffer resolved;

  public MultisampledCompositor(Painters painters, Area whole, int samples) {
    this.painters = painters;
    frame = Framebuffer.multisampled(painters.gpu(), whole, samples);
    resolved = Framebuffer.readable(painters.gpu(), whole, Gl.Format.RGBA8);
  }

  @Override
  public Framebuffer begin(Framebuffer destination) {
    return frame;
  }

  @Override
  public void paint(Drawing layer, ScenePlan plan, PixelMapping mapping, boolean overlaid) {
    painters.scenes().paint(plan, mapping, new WholeScene(layer, mapping));
    painters.canvas().paint(layer.marks(), mapping);
  }

  @Override
  public void end(Framebuffer destination) {
    // Some drivers resolve only into the very same format, which the window's may not be.
    frame.copyTo(resolved, frame.whole);
    resolved.copyTo(destination, frame.whole);
  }

  @Override
  public boolean repeat(Framebuffer destination) {
    resolved.copyTo(destination, frame.whole);
    return true;
  }

  @Override
  public void close() {
    frame.close();
    resolved.close();
  }

  private final class WholeScene implements ScenePainter.SceneTarget {
    private final Drawing layer;
    private final PixelMapping mapping;

    WholeScene(Drawing layer, PixelMapping mapping) {
      this.layer = layer;
      this.mapping = mapping;
    }

    @Override
    public void beginScene() {
      frame.bind();
      painters.gpu().gl.clearDepth(1);
    }

    @Override
    public void paintBackdrop() {
      painters.backdrops().paint(layer, mapping);
    }

    @Override
    public void copyBehind() {
      frame.copyTo(resolved, frame.whole);
      resolved.bindTexture(TextureUnit.BEHIND);
      frame.bind();
    }

    @Override
    public Gl.Blend captionBlend() {
      return Gl.Blend.OVER;
    }
  }
}
