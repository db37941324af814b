package dev.cartouche.render.redraw;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.render.canvas.QuadBatch;
import dev.cartouche.render.compose.Compositor;
import dev.cartouche.render.compose.Painters;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Framebuffer;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.scene.ScenePainter;
import dev.cartouche.render.scene.ScenePlan;
import dev.cartouche.spi.Color;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A software renderer pays dearly for every pixel, so each scene is drawn over only the part of the
 * last that has changed. Layers with no scene go straight to the destination.
 */
public final class PartialRedraw implements Compositor {
  private final Painters painters;
  private final Gpu gpu;
  private final @Nullable BiConsumer<Runnable, Runnable> both;
  private final SceneDamage damage = new SceneDamage();
  private @Nullable Framebuffer frame;
  private @Nullable RetainedScene retained;

  public PartialRedraw(Painters painters, @Nullable BiConsumer<Runnable, Runnable> both) {
    this.painters = painters;
    this.both = both;
    gpu = painters.gpu();
  }

  @Override
  public Framebuffer begin(Framebuffer destination) {
    frame = destination;
    return destination;
  }

  @Override
  public void paint(Drawing layer, ScenePlan plan, PixelMapping mapping, boolean overlaid) {
    Framebuffer destination = Objects.requireNonNull(frame);
    if (retained == null) {
      retained = new RetainedScene(painters, destination.whole, both);
    }
    if (overlaid) {
      damage.forget();
      destination.copyTo(retained.drawn, destination.whole);
    }
    TileSet stale = overlaid ? TileSet.all(destination.whole) : damage.next(layer, plan, mapping);
    if (!stale.isEmpty()) {
      if (!stale.isAll()) {
        plan.skip(
            instance ->
                !stale.touches(plan.view.projection.area(instance.bounds))
                    || !stale.touches(plan.view.area(instance, instance.key.mesh().bounds)));
      }
      PixelMapping confined = mapping.confinedTo(stale.bounds());
      boolean blackened = !overlaid && layer.backdrop() == null;
      painters
          .scenes()
          .paint(plan, confined, new StalePart(retained, layer, confined, stale, blackened));
    }
    keepImages(layer);
    retained.show(stale, layer.marks(), mapping, destination);
    destination.bind();
  }

  @Override
  public void end(Framebuffer destination) {}

  @Override
  public void close() {
    if (retained != null) {
      retained.close();
    }
  }

  /** An image must stay on the GPU through frames that have no need to draw it. */
  private void keepImages(Drawing layer) {
    if (layer.backdrop() instanceof Drawing.Wallpaper wallpaper) {
      gpu.texture(wallpaper.image());
    }
    for (Mark mark : layer.marks()) {
      if (mark instanceof Mark.Picture picture) {
        gpu.texture(picture.image());
      }
    }
  }

  private final class StalePart implements ScenePainter.SceneTarget {
    private final RetainedScene scene;
    private final Drawing layer;
    private final PixelMapping mapping;
    private final TileSet stale;
    private final boolean blackened;

    StalePart(
        RetainedScene scene,
        Drawing layer,
        PixelMapping mapping,
        TileSet stale,
        boolean blackened) {
      this.scene = scene;
      this.layer = layer;
      this.mapping = mapping;
      this.stale = stale;
      this.blackened = blackened;
    }

    /**
     * Puts the stale pixels at the far plane and the rest at the near one, where nothing can be
     * drawn over them, so that one pass serves for any shape.
     */
    @Override
    public void beginScene() {
      scene.drawn.bind();
      if (stale.isAll()) {
        if (blackened) {
          gpu.gl.clear(1, true);
        } else {
          gpu.gl.clearDepth(1);
        }
        return;
      }
      gpu.gl.clearDepth(0);
      gpu.gl.blend(Gl.Blend.OFF);
      gpu.gl.depth(Gl.Depth.WRITE);
      gpu.gl.colorMask(blackened, blackened);
      QuadBatch quads = painters.quads();
      quads.begin(mapping);
      quads.use(quads.paint(Color.BLACK), null);
      for (Area area : stale.areas()) {
        int top = mapping.pixelHeight() - area.top();
        quads.addPixels(area.left(), top, area.width(), area.height(), 0, 0);
      }
      quads.flush();
      gpu.gl.colorMask(true, true);
    }

    @Override
    public void paintBackdrop() {
      painters.backdrops().paint(layer, mapping, RayBands.turns(layer));
    }

    @Override
    public void copyBehind() {
      scene.copyBehind(stale);
    }

    /** Letters are smooth already, and the {@link EdgeSmoother} leaves what is not opaque. */
    @Override
    public Gl.Blend captionBlend() {
      return Gl.Blend.OVER_ERASING_ALPHA;
    }
  }
}
