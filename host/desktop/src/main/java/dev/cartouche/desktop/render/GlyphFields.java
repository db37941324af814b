package dev.cartouche.desktop.render;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Mark;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes glyphs' distance fields. It needs no OpenGL, so another thread can work ahead. */
public final class GlyphFields {
  static final int TEXELS_PER_EM = 52;
  static final int SPREAD = 5;

  private static final Map<Typeface, Map<Integer, DistanceField>> PREPARED =
      new ConcurrentHashMap<>();

  private GlyphFields() {}

  /** Makes the fields for the flat text of a picture that is about to be drawn. */
  public static void prepare(List<Drawing> layers) {
    Map<Typeface, StringBuilder> texts = new LinkedHashMap<>();
    for (Drawing layer : layers) {
      for (Mark mark : layer.marks()) {
        if (mark instanceof Mark.Text text) {
          Typeface typeface = Typeface.ofWeight(text.style().weight());
          texts.computeIfAbsent(typeface, first -> new StringBuilder()).append(text.text());
        }
      }
    }
    texts.forEach((typeface, text) -> prepare(typeface, text.toString()));
  }

  /** Null for a glyph with no ink. */
  static @Nullable DistanceField take(Typeface typeface, Outlines outlines, int glyph) {
    DistanceField prepared = preparedFor(typeface).remove(glyph);
    return prepared == null ? make(outlines, glyph) : prepared;
  }

  private static void prepare(Typeface typeface, String text) {
    try (Outlines outlines = new Outlines(typeface)) {
      typeface.place(
          text,
          (glyph, offset) -> {
            preparedFor(typeface).computeIfAbsent(glyph, first -> make(outlines, glyph));
            return true;
          });
    }
  }

  private static Map<Integer, DistanceField> preparedFor(Typeface typeface) {
    return PREPARED.computeIfAbsent(typeface, first -> new ConcurrentHashMap<>());
  }

  private static @Nullable DistanceField make(Outlines outlines, int glyph) {
    float[] edges = outlines.edges(glyph, TEXELS_PER_EM);
    return edges.length == 0 ? null : new DistanceField(edges, SPREAD);
  }
}
