package dev.cartouche.render.redraw;

import dev.cartouche.core.font.Typeface;
import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Pen;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import java.nio.FloatBuffer;

/** A box round a mark, in its pen's coordinates. */
record MarkBounds(double left, double top, double right, double bottom) {
  /** In pixels: room for smoothed edges, which reach farthest at a path's sharp corners. */
  private static final int FRINGE = 4;

  /** The pixels that a mark can touch. */
  static Area of(Mark mark, PixelMapping mapping) {
    return around(mark).pixels(mark.pen(), mapping);
  }

  private static MarkBounds around(Mark mark) {
    if (mark instanceof Mark.Box box) {
      return around(box.box());
    } else if (mark instanceof Mark.Border border) {
      return around(border.box());
    } else if (mark instanceof Mark.Shadow shadow) {
      return around(shadow.box()).grown(shadow.blur());
    } else if (mark instanceof Mark.Picture picture) {
      return around(picture.box());
    } else if (mark instanceof Mark.Fill fill) {
      return around(fill.path());
    } else if (mark instanceof Mark.Stroke stroke) {
      return around(stroke.path()).grown(stroke.width());
    }
    Mark.Text text = (Mark.Text) mark;
    double size = text.style().size();
    double width = size * Typeface.of(text.style()).width(text.text());
    double start = text.x() - text.style().align() * width;
    return new MarkBounds(start, text.y(), start + width, text.y()).grown(size);
  }

  private static MarkBounds around(Rect box) {
    return new MarkBounds(box.x(), box.y(), box.right(), box.bottom());
  }

  private static MarkBounds around(Path2D path) {
    FloatBuffer points = path.points();
    double left = points.get(0);
    double top = points.get(1);
    double right = left;
    double bottom = top;
    for (int at = 2; at < points.limit(); at += 2) {
      left = Math.min(left, points.get(at));
      right = Math.max(right, points.get(at));
      top = Math.min(top, points.get(at + 1));
      bottom = Math.max(bottom, points.get(at + 1));
    }
    return new MarkBounds(left, top, right, bottom);
  }

  private MarkBounds grown(double margin) {
    return new MarkBounds(left - margin, top - margin, right + margin, bottom + margin);
  }

  private Area pixels(Pen pen, PixelMapping mapping) {
    double cos = Math.abs(pen.scale() * Math.cos(pen.angle()));
    double sin = Math.abs(pen.scale() * Math.sin(pen.angle()));
    double x = pen.windowX((left + right) / 2, (top + bottom) / 2);
    double y = pen.windowY((left + right) / 2, (top + bottom) / 2);
    double across = ((right - left) * cos + (bottom - top) * sin) / 2;
    double down = ((right - left) * sin + (bottom - top) * cos) / 2;
    // The sums for an enormous mark are too rough to place its edges.
    return across + down + Math.abs(x) + Math.abs(y) < 1e9
        ? mapping.pixels(x - across, y - down, x + across, y + down).grown(FRINGE)
        : mapping.open();
  }
}
