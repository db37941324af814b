package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.glUniform3f;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;

/**
 * Draws the backdrop and its rays. They lie at the far plane, so drawn after a scene's solid models
 * they cost nothing where those hide them.
 */
final class BackdropPainter {
  private final Gpu gpu;
  private final Quads quads;

  BackdropPainter(Gpu gpu, Quads quads) {
    this.gpu = gpu;
    this.quads = quads;
  }

  /** Keeps a backdrop's image on the GPU through frames that have no need to draw it. */
  void keep(Drawing drawing) {
    if (drawing.backdrop() instanceof Drawing.Wallpaper wallpaper) {
      gpu.texture(wallpaper.image());
    }
  }

  void paint(Drawing drawing, Stage stage) {
    stage.clip(null);
    quads.begin(stage);
    Gpu.blend(false);
    if (drawing.backdrop() instanceof Drawing.Fade fade) {
      quads.use(
          quads.paint(Gradient.linear(0, 0, 0, stage.height(), fade.top(), fade.bottom())), null);
      fill(stage);
    } else if (drawing.backdrop() instanceof Drawing.Wallpaper wallpaper) {
      wallpaper(wallpaper.image(), stage);
    }
    Drawing.Rays rays = drawing.rays();
    if (rays != null) {
      rays(rays, drawing, stage);
    }
  }

  private void wallpaper(Image image, Stage stage) {
    double scale = Math.max(stage.width() / image.width(), stage.height() / image.height());
    double width = scale * image.width();
    double height = scale * image.height();
    quads.paint(Color.WHITE);
    quads.lay((stage.width() - width) / 2, (stage.height() - height) / 2, width, height);
    quads.use(Feature.TEXTURE.bit, gpu.texture(image));
    fill(stage);
  }

  private void rays(Drawing.Rays rays, Drawing drawing, Stage stage) {
    Gpu.blend(true);
    quads.paint(rays.color());
    quads.center(rays.x(), rays.y());
    quads.use(Feature.RAYS.bit, null);
    double reach =
        Math.hypot(
            Math.max(rays.x(), stage.width() - rays.x()),
            Math.max(rays.y(), stage.height() - rays.y()));
    glUniform3f(
        gpu.use(Shader.CANVAS, Feature.RAYS.bit).uniform("rays"),
        rays.count(),
        (float) (1 / reach),
        (float) stage.density());
    for (int band = 0; band < RayBands.COUNT; band++) {
      quads.turn(RayBands.turn(rays, drawing, band));
      quads.add(0, RayBands.top(band, stage), stage.width(), RayBands.top(band + 1, stage));
    }
    quads.flush();
  }

  private void fill(Stage stage) {
    quads.add(0, 0, stage.width(), stage.height());
    quads.flush();
  }
}
