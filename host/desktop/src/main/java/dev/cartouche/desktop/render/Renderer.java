package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Draws recorded frames with OpenGL 3.3. Make, use and close it on the thread whose context is
 * current. Layers run from bottom to top, and one without a backdrop lets those below show through.
 */
public final class Renderer implements AutoCloseable {
  private final String device = Objects.requireNonNullElse(glGetString(GL_RENDERER), "unknown");
  private final Gpu gpu;
  private final Screen screen;
  private final Quads quads;
  private final GlyphAtlas glyphs;
  private final BackdropPainter backdrops;
  private final ScenePainter scenes;
  private final CanvasPainter canvas;

  public Renderer(Quality quality) {
    gpu = new Gpu(Tier.of(quality, device));
    quads = new Quads(gpu);
    screen = new Screen(gpu, quads);
    glyphs = new GlyphAtlas(gpu);
    backdrops = new BackdropPainter(gpu, quads);
    scenes = new ScenePainter(gpu, screen, backdrops, glyphs);
    canvas = new CanvasPainter(gpu, quads, glyphs);
  }

  /** Takes effect from the next frame. */
  public void quality(Quality quality) {
    gpu.tier(Tier.of(quality, device));
  }

  /** Draws onto the window, ready to be swapped. */
  public void draw(List<Drawing> layers, int pixelWidth, int pixelHeight) {
    // A minimised window has no pixels.
    if (pixelWidth > 0 && pixelHeight > 0) {
      paint(layers, 0, pixelWidth, pixelHeight);
      gpu.endFrame();
    }
  }

  /** Draws a picture that is not to be swapped. What real frames use stays on the GPU. */
  public void rehearse(Drawing drawing, int pixelWidth, int pixelHeight) {
    if (pixelWidth > 0 && pixelHeight > 0) {
      paint(List.of(drawing), 0, pixelWidth, pixelHeight);
      glFlush();
    }
  }

  /** Draws off screen, exactly as {@link #draw} would. */
  public Screenshot capture(List<Drawing> layers, int pixelWidth, int pixelHeight) {
    int longest = glGetInteger(GL_MAX_RENDERBUFFER_SIZE);
    if (Math.min(pixelWidth, pixelHeight) < 1 || Math.max(pixelWidth, pixelHeight) > longest) {
      throw new IllegalArgumentException(
          "A picture's sides must be from 1 to "
              + longest
              + " pixels, not "
              + pixelWidth
              + "x"
              + pixelHeight);
    }
    try (Target target = Target.picture(gpu, pixelWidth, pixelHeight).withDepth()) {
      paint(layers, target.framebuffer(), pixelWidth, pixelHeight);
      gpu.endFrame();
      return target.read();
    }
  }

  public void savePng(List<Drawing> layers, int pixelWidth, int pixelHeight, Path file)
      throws IOException {
    capture(layers, pixelWidth, pixelHeight).savePng(file);
  }

  /** Frees the meshes and images that the last frame did not use. */
  public void dropUnused() {
    gpu.dropUnused();
  }

  public Statistics statistics() {
    return new Statistics(
        gpu.tier().quality(), device, gpu.drawCalls(), gpu.triangles(), gpu.liveObjects());
  }

  @Override
  public void close() {
    canvas.close();
    scenes.close();
    glyphs.close();
    quads.close();
    screen.close();
    gpu.close();
  }

  private void paint(List<Drawing> layers, int framebuffer, int width, int height) {
    gpu.beginFrame();
    canvas.beginFrame();
    List<Drawing> shown = visible(layers);
    screen.begin(framebuffer, width, height, !shown.isEmpty() && shown.get(0).backdrop() != null);
    for (int i = 0; i < shown.size(); i++) {
      Drawing layer = shown.get(i);
      paint(layer, new Stage(layer.width(), layer.height(), width, height), i > 0);
    }
    screen.end();
  }

  private void paint(Drawing layer, Stage stage, boolean overlaid) {
    World world = layer.world();
    if (world == null) {
      backdrops.paint(layer, stage);
      canvas.paint(layer.marks(), stage);
      return;
    }
    Patches redrawn = scenes.paint(layer, world, stage, overlaid);
    KeptScene kept = screen.kept();
    if (kept == null) {
      screen.endScene();
      canvas.paint(layer.marks(), stage);
      return;
    }
    canvas.keep(layer.marks());
    kept.show(
        redrawn,
        layer.marks(),
        stage,
        screen.destination(),
        (marks, area) -> {
          screen.endScene();
          canvas.paint(marks, stage.confinedTo(area));
        });
    screen.endScene();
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
