package dev.cartouche.render.canvas;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Pen;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.DrawBudget;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.GpuTexture;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.text.GlyphAtlas;
import dev.cartouche.render.text.GlyphFields;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.TextStyle;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Draws the 2D layer. Only the part of a mark that is in the window reaches the GPU. */
public final class CanvasPainter {
  /** From this many pixels on, filling a box's middle with a cheaper shader is worth a call. */
  private static final double LARGE_AREA = 20_000;

  /** Text whose em is fewer pixels than this could not be seen. */
  private static final double SMALLEST_EM = 0.75;

  private static final double SOLID = 1e30;

  private final Gpu gpu;
  private final QuadBatch quads;
  private final GlyphAtlas glyphs;
  private final PathPainter paths;

  // The window's bounds, and the size of a pixel, in the current pen's coordinates.
  private double seenLeft;
  private double seenTop;
  private double seenRight;
  private double seenBottom;
  private double pixel;

  private DrawBudget budget = new DrawBudget();

  public CanvasPainter(Gpu gpu, QuadBatch quads, GlyphAtlas glyphs) {
    this.gpu = gpu;
    this.quads = quads;
    this.glyphs = glyphs;
    paths = new PathPainter(gpu, quads);
  }

  public void paint(List<Mark> marks, PixelMapping mapping) {
    gpu.gl.blend(Gl.Blend.OVER);
    gpu.gl.scissor(mapping.clip(null));
    quads.begin(mapping);
    glyphs.bind();
    paths.bind();
    budget = new DrawBudget();
    Rect clip = null;
    for (Mark mark : marks) {
      Pen pen = mark.pen();
      if (!Objects.equals(clip, pen.clip())) {
        quads.flush();
        clip = pen.clip();
        gpu.gl.scissor(mapping.clip(clip));
      }
      usePen(pen, mapping);
      paint(mark, mapping);
    }
    quads.flush();
  }

  private void usePen(Pen pen, PixelMapping mapping) {
    quads.pen(pen);
    pixel = 1 / (pen.scale() * mapping.density());
    double cos = Math.cos(pen.angle()) / pen.scale();
    double sin = Math.sin(pen.angle()) / pen.scale();
    double dx = mapping.width() / 2 - pen.x();
    double dy = mapping.height() / 2 - pen.y();
    double x = dx * cos + dy * sin;
    double y = dy * cos - dx * sin;
    double halfWidth = (Math.abs(cos) * mapping.width() + Math.abs(sin) * mapping.height()) / 2;
    double halfHeight = (Math.abs(sin) * mapping.width() + Math.abs(cos) * mapping.height()) / 2;
    seenLeft = x - halfWidth;
    seenRight = x + halfWidth;
    seenTop = y - halfHeight;
    seenBottom = y + halfHeight;
  }

  private void paint(Mark mark, PixelMapping mapping) {
    if (mark instanceof Mark.Box box) {
      rounded(box.box(), box.radius(), 0, SOLID, quads.paint(box.paint()), null);
    } else if (mark instanceof Mark.Border border) {
      rounded(border.box(), border.radius(), 0, border.width(), quads.paint(border.paint()), null);
    } else if (mark instanceof Mark.Shadow shadow) {
      rounded(
          shadow.box(), shadow.radius(), shadow.blur(), SOLID, quads.paint(shadow.color()), null);
    } else if (mark instanceof Mark.Picture picture) {
      Rect box = picture.box();
      quads.paint(Color.WHITE);
      quads.lay(box.x(), box.y(), box.width(), box.height());
      rounded(box, picture.radius(), 0, SOLID, Feature.TEXTURE.bit, gpu.texture(picture.image()));
    } else if (mark instanceof Mark.Text text) {
      text(text);
    } else if (mark instanceof Mark.Fill fill) {
      quads.paint(fill.paint());
      paths.add(fill.path(), 0, fill.pen(), mapping, budget);
    } else if (mark instanceof Mark.Stroke stroke && stroke.width() / pixel > 0) {
      quads.paint(stroke.paint());
      paths.add(stroke.path(), stroke.width() / pixel, stroke.pen(), mapping, budget);
    }
  }

  private void rounded(
      Rect box,
      double radius,
      double blur,
      double depth,
      int features,
      @Nullable GpuTexture picture) {
    double soft = Math.max(blur, pixel / 2);
    // Blurring rounds a corner; without this its inside would show a crease.
    double round = Math.min(Math.hypot(radius, blur), Math.min(box.width(), box.height()) / 2);
    double inset = Math.max(round, depth == SOLID ? soft : depth + soft);
    // An enormous box is cut down to near the window, where a float can still place its edge.
    double left = Math.max(box.x(), seenLeft - 2 * inset);
    double top = Math.max(box.y(), seenTop - 2 * inset);
    double right = Math.min(box.right(), seenRight + 2 * inset);
    double bottom = Math.min(box.bottom(), seenBottom + 2 * inset);
    if (!(left < right && top < bottom && depth > 0)) {
      return;
    }
    quads.center((left + right) / 2, (top + bottom) / 2);
    quads.shape((right - left) / 2, (bottom - top) / 2, round, soft, depth);
    // Plain and graded shapes share a variant, so that a run of buttons is one call.
    quads.use(features | Feature.SHAPE.bit | Feature.GRADIENT.when(picture == null), picture);
    // The corners' arcs stay outside a box that is inset by three tenths of their radius.
    double rim = 0.3 * round + (depth == SOLID ? soft : depth + soft);
    double innerWidth = Math.max(0, right - left - 2 * rim);
    double innerHeight = Math.max(0, bottom - top - 2 * rim);
    if (innerWidth * innerHeight < LARGE_AREA * pixel * pixel) {
      add(left - soft, top - soft, right + soft, bottom + soft);
      return;
    }
    double[] xs = {left - soft, left + rim, right - rim, right + soft};
    double[] ys = {top - soft, top + rim, bottom - rim, bottom + soft};
    for (int cell = 0; cell < 9; cell++) {
      if (cell != 4) {
        add(xs[cell % 3], ys[cell / 3], xs[cell % 3 + 1], ys[cell / 3 + 1]);
      }
    }
    if (depth == SOLID) {
      quads.use(features, picture);
      add(xs[1], ys[1], xs[2], ys[2]);
    }
  }

  private void text(Mark.Text text) {
    TextStyle style = text.style();
    double size = style.size();
    double baseline = text.y() + size * Typeface.CAP_HEIGHT / 2;
    if (size < SMALLEST_EM * pixel
        || baseline + size < seenTop
        || baseline - 2 * size > seenBottom) {
      return;
    }
    Typeface face = Typeface.of(style);
    double start =
        text.x() - (style.align() == 0 ? 0 : style.align() * size * face.width(text.text()));
    quads.use(Feature.GLYPH.bit, null);
    quads.paint(style.color());
    quads.sharpness(GlyphAtlas.EMS_PER_UNIT * size / pixel);
    face.place(
        text.text(),
        (font, number, offset) -> {
          double x = start + offset * size;
          if (x + 4 * size > seenLeft) {
            glyph(glyphs.glyph(font, number), x, baseline, size);
          }
          return x - size < seenRight;
        });
  }

  private void glyph(GlyphAtlas.Glyph glyph, double x, double baseline, double size) {
    double left = x + glyph.left() * size;
    double top = baseline - glyph.top() * size;
    double texel = size / GlyphFields.TEXELS_PER_EM;
    quads.lay(left - glyph.u() * texel, top - glyph.v() * texel, texel, texel);
    add(left, top, left + glyph.width() * size, top + glyph.height() * size);
  }

  private void add(double left, double top, double right, double bottom) {
    double shownLeft = Math.max(left, seenLeft);
    double shownTop = Math.max(top, seenTop);
    double shownRight = Math.min(right, seenRight);
    double shownBottom = Math.min(bottom, seenBottom);
    double part =
        (shownRight - shownLeft)
            / (seenRight - seenLeft)
            * (shownBottom - shownTop)
            / (seenBottom - seenTop);
    if (shownLeft < shownRight && shownTop < shownBottom && budget.allows(2, part)) {
      quads.add(shownLeft, shownTop, shownRight, shownBottom);
    }
  }
}
