package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.World;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import java.nio.ByteBuffer;
import java.util.List;

/** Draws lines of text that stand in the world. */
final class CaptionPainter implements AutoCloseable {
  private static final int STRIDE = 24;

  /** For one call: more glyphs than a window could show legibly. */
  private static final int MOST_BYTES = 100_000 * 6 * STRIDE;

  private final Gpu gpu;
  private final GlyphAtlas glyphs;
  private final StreamBuffer vertices;

  CaptionPainter(Gpu gpu, GlyphAtlas glyphs) {
    this.gpu = gpu;
    this.glyphs = glyphs;
    vertices = new StreamBuffer(gpu);
    StreamBuffer.floats(0, 3, STRIDE, 0);
    StreamBuffer.floats(1, 2, STRIDE, 12);
    StreamBuffer.color(2, STRIDE, 20);
  }

  /** A box in the world that holds all of a caption's glyphs. */
  static Bounds bounds(World.Caption caption) {
    TextStyle style = caption.style();
    double width = style.size() * Typeface.ofWeight(style.weight()).width(caption.text());
    return new Bounds(
            (0.5 - style.align()) * width, 0, 0, width / 2 + style.size(), style.size(), 0)
        .placed(caption.transform());
  }

  void paint(List<World.Caption> captions) {
    captions.forEach(this::add);
    int count = vertices.size() / STRIDE;
    vertices.upload();
    glyphs.bind();
    if (gpu.tier().samples() == 0) {
      // Letters are smooth already: lowering their alpha tells the EdgeSmoother to leave them.
      glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
    }
    Program program = gpu.use(Shader.CAPTION, 0);
    glUniform1f(program.uniform("spread"), 2f * GlyphFields.SPREAD);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    glFrontFace(GL_CCW);
    // Text is often laid exactly on a face, and must win over it.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -16);
    glDrawArrays(GL_TRIANGLES, 0, count);
    glDisable(GL_POLYGON_OFFSET_FILL);
    gpu.countDraw(count / 3);
  }

  @Override
  public void close() {
    vertices.close();
  }

  private void add(World.Caption caption) {
    TextStyle style = caption.style();
    Typeface face = Typeface.ofWeight(style.weight());
    double start = -style.align() * face.width(caption.text());
    face.place(
        caption.text(),
        (number, offset) -> {
          GlyphAtlas.Glyph glyph = glyphs.glyph(face, number);
          if (glyph.width() > 0) {
            corner(caption, glyph, start + offset, 0, 0);
            corner(caption, glyph, start + offset, 0, 1);
            corner(caption, glyph, start + offset, 1, 0);
            corner(caption, glyph, start + offset, 1, 0);
            corner(caption, glyph, start + offset, 0, 1);
            corner(caption, glyph, start + offset, 1, 1);
          }
          return vertices.size() < MOST_BYTES;
        });
  }

  private void corner(
      World.Caption caption, GlyphAtlas.Glyph glyph, double origin, int across, int down) {
    double size = caption.style().size();
    double x = size * (origin + glyph.left() + across * glyph.width());
    double y = size * (glyph.top() - down * glyph.height() - Typeface.CAP_HEIGHT / 2);
    Transform place = caption.transform();
    ByteBuffer out = vertices.room(STRIDE);
    for (int row = 0; row < 3; row++) {
      out.putFloat((float) (place.get(row, 0) * x + place.get(row, 1) * y + place.get(row, 3)));
    }
    out.putFloat((float) (glyph.u() + across * glyph.width() * GlyphFields.TEXELS_PER_EM));
    out.putFloat((float) (glyph.v() + down * glyph.height() * GlyphFields.TEXELS_PER_EM));
    out.putInt(Argb.premultiplied(caption.style().color().argb(), 1));
  }
}
