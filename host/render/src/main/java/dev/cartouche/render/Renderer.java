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
  /** Asking for errors stalls a driver that has a thread of its own, and they keep until asked. */
  private static final int FRAMES_BETWEEN_CHECKS = 120;

  private final Gpu gpu;
  private final Painters painters;
  private final @Nullable BiConsumer<Runnable, Runnable> both;
  private final boolean software;
  private Quality quality;
  private @Nullable Compositor compositor;
  private Area whole = Area.NONE;
  private int samples;
  private int uncheckedFrames;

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
    software = Quality.isSoftware(gpu.capabilities.device());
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

  /** Has the next frame drawn whole, as after a typeface has arrived. */
  public void forgetPicture() {
    whole = Area.NONE;
  }

  /** Draws onto the window, ready to be swapped. */
  public void draw(List<Drawing> layers, int pixelWidth, int pixelHeight) {
    // A minimised window has no pixels.
    if (pixelWidth > 0 && pixelHeight > 0) {
      paint(layers, Framebuffer.window(gpu, new Area(0, 0, pixelWidth, pixelHeight)));
      gpu.endFrame();
      uncheckedFrames++;
    }
  }

  /** Puts the last picture on the window again, if that takes only a copy, and says if it did. */
  public boolean repeat() {
    return compositor != null && compositor.repeat(Framebuffer.window(gpu, whole));
  }

  /**
   * Call it between frames. If the driver has refused what the last ones needed, it settles for
   * less and returns true, and the picture must be drawn again.
   *
   * @throws dev.cartouche.core.text.Refusal if there is nothing less to settle for
   */
  public boolean fallBack() {
    // A page waits on another process for each answer, so it asks only about new framebuffers on a
    // GPU.
    boolean due =
        gpu.capabilities.es()
            ? gpu.limits.hasUnchecked() && !software
            : gpu.limits.hasUnchecked() || uncheckedFrames >= FRAMES_BETWEEN_CHECKS;
    return due && checkDriver();
  }

  /** What the driver has refused or reported so far, a sentence each. */
  public List<String> troubles() {
    return gpu.limits.troubles();
  }

  /** Whether OpenGL runs on the processor. */
  public boolean isSoftware() {
    return software;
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
    Area size = new Area(0, 0, width, height);
    while (true) {
      try (var target = Framebuffer.readable(gpu, size, Gl.Format.WINDOW)) {
        paint(layers, target);
        gpu.endFrame();
        int[] pixels = target.read();
        if (!checkDriver()) {
          return new Screenshot(width, height, pixels);
        }
      }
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

  private boolean checkDriver() {
    uncheckedFrames = 0;
    boolean reduced = gpu.limits.check();
    if (reduced) {
      // Whatever was made while memory was short may be missing.
      whole = Area.NONE;
      gpu.dropAll();
    }
    return reduced;
  }

  private void paint(List<Drawing> layers, Framebuffer destination) {
    gpu.beginFrame();
    painters.glyphs().beginFrame();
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
    int wanted = gpu.limits.samples(gpu.tier().samplesFor(size.size()), size);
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
