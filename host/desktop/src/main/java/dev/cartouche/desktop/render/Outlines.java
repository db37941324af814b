package dev.cartouche.desktop.render;

import static org.lwjgl.stb.STBTruetype.*;

import dev.cartouche.core.font.Typeface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.stb.STBTTVertex;
import org.lwjgl.system.MemoryUtil;

/** Reads the outlines of one typeface as short straight edges, clockwise round the ink, y up. */
final class Outlines implements AutoCloseable {
  private static final float LONGEST_EDGE = 1;

  private final ByteBuffer file;
  private final STBTTFontinfo font = STBTTFontinfo.create();
  private float[] edges = new float[1024];
  private int count;
  private float penX;
  private float penY;

  Outlines(Typeface typeface) {
    ByteBuffer source = typeface.file();
    file = MemoryUtil.memAlloc(source.remaining()).put(source).flip();
    if (!stbtt_InitFont(font, file)) {
      throw new IllegalStateException("The host's typeface is damaged");
    }
  }

  /** Four numbers for each edge: x and y where it starts, and where it ends. */
  float[] edges(int glyph, float em) {
    count = 0;
    if (glyph == Typeface.MISSING) {
      box(0.08f * em, 0, 0.52f * em, 0.7f * em);
      box(0.45f * em, 0.07f * em, 0.15f * em, 0.63f * em);
    } else {
      trace(glyph, stbtt_ScaleForMappingEmToPixels(font, em));
    }
    return Arrays.copyOf(edges, count);
  }

  @Override
  public void close() {
    MemoryUtil.memFree(file);
  }

  private void trace(int glyph, float scale) {
    STBTTVertex.Buffer shape = stbtt_GetGlyphShape(font, glyph);
    if (shape == null) {
      return;
    }
    for (int i = 0; i < shape.limit(); i++) {
      STBTTVertex step = shape.get(i);
      float x = step.x() * scale;
      float y = step.y() * scale;
      if (step.type() == STBTT_vmove) {
        penX = x;
        penY = y;
      } else if (step.type() == STBTT_vline) {
        lineTo(x, y);
      } else {
        curveTo(step.cx() * scale, step.cy() * scale, x, y);
      }
    }
    stbtt_FreeShape(font, shape);
  }

  private void box(float fromX, float fromY, float toX, float toY) {
    penX = fromX;
    penY = fromY;
    lineTo(fromX, toY);
    lineTo(toX, toY);
    lineTo(toX, fromY);
    lineTo(fromX, fromY);
  }

  private void lineTo(float x, float y) {
    curveTo((penX + x) / 2, (penY + y) / 2, x, y);
  }

  private void curveTo(float controlX, float controlY, float x, float y) {
    float startX = penX;
    float startY = penY;
    double length =
        Math.hypot(controlX - startX, controlY - startY) + Math.hypot(x - controlX, y - controlY);
    int pieces = (int) Math.ceil(length / LONGEST_EDGE);
    if (count + 4 * pieces > edges.length) {
      edges = Arrays.copyOf(edges, 2 * (count + 4 * pieces));
    }
    for (int piece = 1; piece <= pieces; piece++) {
      float t = (float) piece / pieces;
      float s = 1 - t;
      edges[count++] = penX;
      edges[count++] = penY;
      penX = s * s * startX + 2 * s * t * controlX + t * t * x;
      penY = s * s * startY + 2 * s * t * controlY + t * t * y;
      edges[count++] = penX;
      edges[count++] = penY;
    }
  }
}
