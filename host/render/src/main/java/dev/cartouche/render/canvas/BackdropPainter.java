package dev.cartouche.render.canvas;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.Shader;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Image;

/**
 * Draws the backdrop and its rays. They lie at the far plane, so drawn after a scene's solid models
 * they cost nothing where those hide them.
 */
public final class BackdropPainter {
  private final Gpu gpu;
  private final QuadBatch quads;

  public BackdropPainter(Gpu gpu, QuadBatch quads) {
    this.gpu = gpu;
    this.quads = quads;
  }

  public void paint(Drawing drawing, PixelMapping mapping) {
    Drawing.Rays rays = drawing.rays();
    paint(drawing, mapping, new double[] {rays == null ? 0 : turns(rays) % 1});
  }

  /** How many rays have turned past. */
  public static double turns(Drawing.Rays rays) {
    return rays.angle() / (2 * Math.PI) * rays.count();
  }

  /** Gives the rays a turn of their own in each of some equal bands, from the top down. */
  public void paint(Drawing drawing, PixelMapping mapping, double[] turns) {
    gpu.gl.scissor(mapping.clip(null));
    quads.begin(mapping);
    gpu.gl.blend(Gl.Blend.OFF);
    if (drawing.backdrop() instanceof Drawing.Fade fade) {
      quads.use(
          quads.paint(Gradient.linear(0, 0, 0, mapping.height(), fade.top(), fade.bottom())), null);
      fill(mapping);
    } else if (drawing.backdrop() instanceof Drawing.Wallpaper wallpaper) {
      wallpaper(wallpaper.image(), mapping);
    }
    Drawing.Rays rays = drawing.rays();
    if (rays != null) {
      rays(rays, turns, mapping);
    }
  }

  private void wallpaper(Image image, PixelMapping mapping) {
    double scale = Math.max(mapping.width() / image.width(), mapping.height() / image.height());
    double width = scale * image.width();
    double height = scale * image.height();
    quads.paint(Color.WHITE);
    quads.lay((mapping.width() - width) / 2, (mapping.height() - height) / 2, width, height);
    quads.use(Feature.TEXTURE.bit, gpu.texture(image));
    fill(mapping);
  }

  private void rays(Drawing.Rays rays, double[] turns, PixelMapping mapping) {
    gpu.gl.blend(Gl.Blend.OVER);
    quads.paint(rays.color());
    quads.center(rays.x(), rays.y());
    quads.use(Feature.RAYS.bit, null);
    double reach =
        Math.hypot(
            Math.max(rays.x(), mapping.width() - rays.x()),
            Math.max(rays.y(), mapping.height() - rays.y()));
    gpu.use(Shader.CANVAS, Feature.RAYS.bit);
    gpu.uniform("rays", rays.count(), (float) (1 / reach), (float) mapping.density(), 0);
    double height = mapping.height() / turns.length;
    for (int band = 0; band < turns.length; band++) {
      quads.turn(turns[band]);
      quads.add(0, band * height, mapping.width(), (band + 1) * height);
    }
    quads.flush();
  }

  private void fill(PixelMapping mapping) {
    quads.add(0, 0, mapping.width(), mapping.height());
    quads.flush();
  }
}
