package dev.cartouche.render;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.World;
import dev.cartouche.render.compose.Compositor;
import dev.cartouche.render.compose.MultisampledCompositor;
import dev.cartouche.render.compose.Painters;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Framebuffer;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.Shader;
import dev.cartouche.render.redraw.PartialRedraw;
import dev.cartouche.render.scene.ScenePlan;
import dev.cartouche.render.text.GlyphFields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Draws recorded frames. Make, use and close it on the thread whose context is current. Layers run
 * from bottom to top, and one without a backdrop lets those below show through.
 */
public final class Renderer implements AutoCloseable {
  /** Past this many pixels they are small, and many samples each would take a lot of memory. */
  private static final int DENSE = 2560 * 1440;

  private final Gpu gpu;
  private final Painters painters;
  private final @Nullable BiConsumer<Runnable, Runnable> both;
  private Quality quality;
  private @Nullable Compositor compositor;
  private Area whole = Area.NONE;
  private int samples;

  /**
   * Takes over a context's state.
   *
   * @param both runs the first task on this thread, and the second on any, and returns after both;
   *     null where there is one thread
   */
  public Renderer(Gl gl, Quality quality, @Nullable BiConsumer<Runnable, Runnable> both) {
    this.quality = quality;
    this.both = both;
    gpu = new Gpu(gl, quality.tier(gl.capabilities().device()));
    painters = Painters.on(gpu);
  }

  /** Makes the letters of a picture's flat text ahead of time. Any thread may call this. */
  public static void prepareText(List<Drawing> layers) {
    for (Drawing layer : layers) {
      for (Mark mark : layer.marks()) {
        if (mark instanceof Mark.Text text) {
          GlyphFields.prepare(text);
        }
      }
    }
  }

  /** Sets the driver compiling the shaders that nearly every game needs on this tier. */
  public void prepareShaders() {
    painters.scenes().prepareCommonShaders();
    gpu.prepare(Shader.CANVAS, Feature.SHAPE.bit | Feature.GRADIENT.bit);
    gpu.prepare(Shader.CANVAS, Feature.MASK.bit | Feature.GRADIENT.bit);
    gpu.prepare(Shader.CANVAS, Feature.GLYPH.bit);
    gpu.gl.flush();
  }

  /** Takes effect from the next frame. */
  public void quality(Quality changed) {
    // Pixels kept from another tier must not be drawn over.
    whole = changed == quality ? whole : Area.NONE;
    quality = changed;
    gpu.tier(changed.tier(gpu.capabilities.device()));
  }

  /** Draws onto the window, ready to be swapped. */
  public void draw(List<Drawing> layers, int pixelWidth, int pixelHeight) {
    // A minimised window has no pixels.
    if (pixelWidth > 0 && pixelHeight > 0) {
      paint(layers, Framebuffer.window(gpu, new Area(0, 0, pixelWidth, pixelHeight)));
      gpu.endFrame();
    }
  }

  /** Draws a picture that is not to be swapped. What real frames use stays on the GPU. */
  public void rehearse(Drawing drawing, int pixelWidth, int pixelHeight) {
    if (pixelWidth > 0 && pixelHeight > 0) {
      gpu.rehearsing(true);
      paint(List.of(drawing), Framebuffer.window(gpu, new Area(0, 0, pixelWidth, pixelHeight)));
      gpu.rehearsing(false);
      gpu.gl.flush();
    }
  }

  /** Draws off screen, exactly as {@link #draw} would. */
  public Screenshot capture(List<Drawing> layers, int width, int height) {
    int longest = gpu.capabilities.longestSide();
    if (Math.min(width, height) < 1 || Math.max(width, height) > longest) {
      throw new IllegalArgumentException(
          "A picture's sides must be from 1 to "
              + longest
              + " pixels, not "
              + width
              + "x"
              + height);
    }
    try (var target = Framebuffer.readable(gpu, new Area(0, 0, width, height), Gl.Format.WINDOW)) {
      paint(layers, target);
      gpu.endFrame();
      return new Screenshot(width, height, target.read());
    }
  }

  /** Frees the meshes and images that the last frame did not use. */
  public void dropUnused() {
    gpu.dropUnused();
  }

  /** Frees the shaders that were rehearsed, and that no real frame has needed. */
  public void dropRehearsed() {
    gpu.dropRehearsed();
  }

  public Statistics statistics() {
    String device = gpu.capabilities.device();
    return new Statistics(
        quality.on(device), device, gpu.drawCalls(), gpu.triangles(), gpu.liveObjects());
  }

  @Override
  public void close() {
    gpu.close();
  }

  private void paint(List<Drawing> layers, Framebuffer destination) {
    gpu.beginFrame();
    Compositor chosen = compositorFor(destination.whole);
    List<Drawing> shown = visible(layers);
    chosen.begin(destination).bind();
    gpu.gl.scissor(null);
    // Otherwise Chromium clears the window at a frame's first draw, wiping what was copied to it.
    if (gpu.capabilities.es() || shown.isEmpty() || shown.get(0).backdrop() == null) {
      gpu.gl.clear(1, false);
    }
    for (int i = 0; i < shown.size(); i++) {
      Drawing layer = shown.get(i);
      World world = layer.world();
      var mapping = new PixelMapping(layer.width(), layer.height(), whole.width(), whole.height());
      if (world == null) {
        painters.backdrops().paint(layer, mapping);
        painters.canvas().paint(layer.marks(), mapping);
      } else {
        chosen.paint(layer, new ScenePlan(gpu, world, mapping), mapping, i > 0);
      }
    }
    chosen.end(destination);
    gpu.gl.scissor(null);
    destination.bind();
  }

  private Compositor compositorFor(Area size) {
    int most = gpu.capabilities.mostSamples();
    int wanted = Math.min(gpu.tier().samples(), size.size() > DENSE ? Math.min(4, most) : most);
    if (compositor == null || !size.equals(whole) || wanted != samples) {
      if (compositor != null) {
        compositor.close();
      }
      whole = size;
      samples = wanted;
      compositor =
          samples > 1
              ? new MultisampledCompositor(painters, whole, samples)
              : new PartialRedraw(painters, both);
    }
    return compositor;
  }

  private static List<Drawing> visible(List<Drawing> layers) {
    List<Drawing> shown = new ArrayList<>();
    for (Drawing layer : layers) {
      if (layer.width() > 0 && layer.height() > 0) {
        if (layer.backdrop() != null) {
          shown.clear();
        }
        shown.add(layer);
      }
    }
    return shown;
  }
}
