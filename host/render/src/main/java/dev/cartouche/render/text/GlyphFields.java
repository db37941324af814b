package dev.cartouche.render.text;

import dev.cartouche.core.font.FontFile;
import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Mark;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Makes glyphs' distance fields. It needs no OpenGL, so a caller can work ahead. */
public final class GlyphFields {
  public static final int TEXELS_PER_EM = 52;
  public static final int SPREAD = 5;

  /** As {@link DistanceField} has them. A glyph with no ink has no width. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record GlyphField(int left, int top, int width, int height, short[] texels, long work) {}

  private static final Map<FontFile, Map<Integer, GlyphField>> PREPARED = new ConcurrentHashMap<>();

  private GlyphFields() {}

  /** What it makes is kept for good, so it leaves out a cartridge's own font. */
  public static void prepare(Mark.Text text) {
    if (text.style().font().isEmpty()) {
      Typeface.of(text.style())
          .place(
              text.text(),
              (font, glyph, offset) -> {
                PREPARED
                    .computeIfAbsent(font, first -> new ConcurrentHashMap<>())
                    .computeIfAbsent(glyph, first -> make(font.outline(glyph, TEXELS_PER_EM)));
                return true;
              });
    }
  }

  static GlyphField of(FontFile font, int glyph) {
    Map<Integer, GlyphField> prepared = PREPARED.get(font);
    GlyphField field = prepared == null ? null : prepared.get(glyph);
    return field != null ? field : make(font.outline(glyph, TEXELS_PER_EM));
  }

  private static GlyphField make(float[] edges) {
    if (edges.length == 0) {
      return new GlyphField(0, 0, 0, 0, new short[0], 0);
    }
    DistanceField field = new DistanceField(edges, SPREAD);
    return new GlyphField(
        field.left, field.top, field.width, field.height, field.texels, field.work());
  }
}
