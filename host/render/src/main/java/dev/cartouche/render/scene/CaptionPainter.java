package dev.cartouche.render.scene;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.World;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Argb;
import dev.cartouche.render.gpu.Bounds;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.Shader;
import dev.cartouche.render.gpu.StreamBuffer;
import dev.cartouche.render.text.GlyphAtlas;
import dev.cartouche.render.text.GlyphFields;
import dev.cartouche.spi.TextStyle;
import dev.cartouche.spi.Transform;
import java.nio.ByteBuffer;
import java.util.List;

/** Draws lines of text that stand in the world. */
public final class CaptionPainter {

  /** For one call: more glyphs than a window could show legibly. */
  private static final int MOST_CORNERS = 100_000 * 6;

  private final Gpu gpu;
  private final GlyphAtlas glyphs;
  private final StreamBuffer vertices;

  CaptionPainter(Gpu gpu, GlyphAtlas glyphs) {
    this.gpu = gpu;
    this.glyphs = glyphs;
    vertices =
        new StreamBuffer(
            gpu, Gl.Rate.VERTEX, 0, Gl.Attribute.VEC3, Gl.Attribute.VEC2, Gl.Attribute.COLOR);
  }

  /** A box in the world that holds all of a caption's glyphs. */
  public static Bounds bounds(World.Caption caption) {
    TextStyle style = caption.style();
    double width = style.size() * Typeface.of(style).width(caption.text());
    return new Bounds(
            (0.5 - style.align()) * width, 0, 0, width / 2 + style.size(), style.size(), 0)
        .placed(caption.transform());
  }

  public void paint(List<World.Caption> captions) {
    captions.forEach(this::add);
    glyphs.bind();
    gpu.use(Shader.CAPTION, 0);
    gpu.uniform("spread", 2f * GlyphFields.SPREAD, 0, 0, 0);
    gpu.gl.cull(Gl.Cull.BACK, false);
    // Text is often laid exactly on a face, and must win over it.
    gpu.gl.polygonOffset(-1, -16);
    vertices.draw();
    gpu.gl.polygonOffset(0, 0);
  }

  private void add(World.Caption caption) {
    TextStyle style = caption.style();
    Typeface face = Typeface.of(style);
    double start = -style.align() * face.width(caption.text());
    face.place(
        caption.text(),
        (font, number, offset) -> {
          GlyphAtlas.Glyph glyph = glyphs.glyph(font, number);
          if (glyph.width() > 0) {
            corner(caption, glyph, start + offset, 0, 0);
            corner(caption, glyph, start + offset, 0, 1);
            corner(caption, glyph, start + offset, 1, 0);
            corner(caption, glyph, start + offset, 1, 0);
            corner(caption, glyph, start + offset, 0, 1);
            corner(caption, glyph, start + offset, 1, 1);
          }
          return vertices.count() < MOST_CORNERS;
        });
  }

  private void corner(
      World.Caption caption, GlyphAtlas.Glyph glyph, double origin, int across, int down) {
    double size = caption.style().size();
    double x = size * (origin + glyph.left() + across * glyph.width());
    double y = size * (glyph.top() - down * glyph.height() - Typeface.CAP_HEIGHT / 2);
    Transform place = caption.transform();
    ByteBuffer out = vertices.room(1);
    for (int row = 0; row < 3; row++) {
      out.putFloat((float) (place.get(row, 0) * x + place.get(row, 1) * y + place.get(row, 3)));
    }
    out.putFloat((float) (glyph.u() + across * glyph.width() * GlyphFields.TEXELS_PER_EM));
    out.putFloat((float) (glyph.v() + down * glyph.height() * GlyphFields.TEXELS_PER_EM));
    out.putInt(Argb.premultiplied(caption.style().color().argb(), 1));
  }
}
