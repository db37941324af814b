package dev.cartouche.render.text;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Mark;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes and keeps glyphs' distance fields. It needs no OpenGL, so a caller can work ahead. */
public final class GlyphFields {
  public static final int TEXELS_PER_EM = 52;
  public static final int SPREAD = 5;

  /** As {@link DistanceField} has them. A glyph with no ink has no width. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record GlyphField(int left, int top, int width, int height, short[] texels) {}

  private static final Map<Typeface, Map<Integer, GlyphField>> MADE = new ConcurrentHashMap<>();

  private GlyphFields() {}

  public static void prepare(Mark.Text text) {
    Typeface typeface = Typeface.ofWeight(text.style().weight());
    typeface.place(
        text.text(),
        (glyph, offset) -> {
          of(typeface, glyph);
          return true;
        });
  }

  public static GlyphField of(Typeface typeface, int glyph) {
    return MADE.computeIfAbsent(typeface, first -> new ConcurrentHashMap<>())
        .computeIfAbsent(glyph, first -> make(typeface.outline(glyph, TEXELS_PER_EM)));
  }

  private static GlyphField make(float[] edges) {
    if (edges.length == 0) {
      return new GlyphField(0, 0, 0, 0, new short[0]);
    }
    DistanceField field = new DistanceField(edges, SPREAD);
    return new GlyphField(field.left, field.top, field.width, field.height, field.texels);
  }
}
