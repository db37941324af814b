package dev.cartouche.render.compose;

import dev.cartouche.render.canvas.BackdropPainter;
import dev.cartouche.render.canvas.CanvasPainter;
import dev.cartouche.render.canvas.QuadBatch;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.scene.ScenePainter;
import dev.cartouche.render.text.GlyphAtlas;

/** The painters of one renderer, which outlive its compositors. */
public record Painters(
    Gpu gpu,
    QuadBatch quads,
    GlyphAtlas glyphs,
    BackdropPainter backdrops,
    ScenePainter scenes,
    CanvasPainter canvas) {
  public static Painters on(Gpu gpu) {
    QuadBatch quads = new QuadBatch(gpu);
    GlyphAtlas glyphs = new GlyphAtlas(gpu);
    return new Painters(
        gpu,
        quads,
        glyphs,
        new BackdropPainter(gpu, quads),
        new ScenePainter(gpu, glyphs),
        new CanvasPainter(gpu, quads, glyphs));
  }
}
