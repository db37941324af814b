package dev.cartouche.desktop.render;

import static org.lwjgl.nanovg.NanoVG.*;

import dev.cartouche.core.frame.Mark;
import dev.cartouche.core.frame.Pen;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Gradient;
import dev.cartouche.spi.Paint;
import dev.cartouche.spi.Path2D;
import dev.cartouche.spi.Rect;
import java.nio.FloatBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.nanovg.NVGColor;
import org.lwjgl.nanovg.NVGPaint;
import org.lwjgl.nanovg.NanoVGGL3;
import org.lwjgl.opengl.GL33C;

/** Fills and strokes paths with NanoVG, which starts with the first of them. */
final class PathPainter implements AutoCloseable {
  /** NanoVG draws no wider line, so for one that is, it is given larger units than pixels. */
  private static final double WIDEST_STROKE = 200;

  /** In pixels. Floats no longer tell points apart much farther out than this. */
  private static final double FARTHEST = 1e6;

  private final Gpu gpu;
  private final NVGColor from = NVGColor.create();
  private final NVGColor to = NVGColor.create();
  private final NVGPaint ink = NVGPaint.create();
  private long context;
  private boolean gathering;
  private boolean stencilIsClear;
  private @Nullable Rect clip;
  private double unit;

  // From the current pen's coordinates to NanoVG's.
  private double originX;
  private double originY;
  private double cos;
  private double sin;

  PathPainter(Gpu gpu) {
    this.gpu = gpu;
  }

  void beginFrame() {
    stencilIsClear = false;
  }

  void add(Mark mark, Stage stage, Budget budget) {
    if (mark instanceof Mark.Fill fill) {
      begin(mark.pen(), stage, 1);
      if (isWorthDrawing(fill.path(), 0, stage, budget)) {
        trace(fill.path());
        nvgFillPaint(context, ink(fill.paint()));
        nvgFill(context);
      }
    } else if (mark instanceof Mark.Stroke stroke && stroke.width() > 0) {
      double width = Math.min(FARTHEST, stroke.width() * mark.pen().scale() * stage.density());
      begin(mark.pen(), stage, Math.max(1, width / WIDEST_STROKE));
      if (isWorthDrawing(stroke.path(), width / unit, stage, budget)) {
        trace(stroke.path());
        nvgStrokePaint(context, ink(stroke.paint()));
        nvgStrokeWidth(context, (float) (width / unit));
        nvgStroke(context);
      }
    }
  }

  /** Draws the paths gathered, and returns whether there were any: that loses the clip. */
  boolean flush() {
    if (!gathering) {
      return false;
    }
    gathering = false;
    if (!stencilIsClear) {
      stencilIsClear = true;
      GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
      // Clearing the depth that shares its pixels is quicker than sparing it.
      GL33C.glClear(GL33C.GL_STENCIL_BUFFER_BIT | GL33C.GL_DEPTH_BUFFER_BIT);
    }
    nvgEndFrame(context);
    GL33C.glDisable(GL33C.GL_CULL_FACE);
    Gpu.blend(true);
    return true;
  }

  @Override
  public void close() {
    if (context != 0) {
      NanoVGGL3.nvgDelete(context);
      context = 0;
    }
  }

  private void begin(Pen pen, Stage stage, double pixelsInUnit) {
    if (context == 0) {
      context = NanoVGGL3.nvgCreate(NanoVGGL3.NVG_ANTIALIAS | NanoVGGL3.NVG_STENCIL_STROKES);
      if (context == 0) {
        throw new IllegalStateException("The graphics driver refused the shader for paths");
      }
    }
    if (pixelsInUnit != unit) {
      flush();
    }
    unit = pixelsInUnit;
    double density = stage.density() / unit;
    if (!gathering || !Objects.equals(clip, pen.clip())) {
      if (!gathering) {
        nvgBeginFrame(
            context,
            (float) (stage.width() * density),
            (float) (stage.height() * density),
            (float) unit);
        nvgLineCap(context, NVG_ROUND);
        nvgLineJoin(context, NVG_ROUND);
      }
      gathering = true;
      clip = pen.clip();
      scissor(stage, density);
    }
    nvgGlobalAlpha(context, (float) pen.opacity());
    originX = pen.x() * density;
    originY = pen.y() * density;
    cos = pen.scale() * density * Math.cos(pen.angle());
    sin = pen.scale() * density * Math.sin(pen.angle());
  }

  private void scissor(Stage stage, double density) {
    Area area = stage.openIn(clip);
    if (area.width() == stage.pixelWidth() && area.height() == stage.pixelHeight()) {
      nvgResetScissor(context);
      return;
    }
    float across = (float) (stage.width() * density / stage.pixelWidth());
    float down = (float) (stage.height() * density / stage.pixelHeight());
    nvgScissor(
        context,
        area.left() * across,
        (stage.pixelHeight() - area.top()) * down,
        area.width() * across,
        area.height() * down);
  }

  /** Whether a path reaches the window, and the budget has room for the pieces it is cut into. */
  private boolean isWorthDrawing(Path2D path, double width, Stage stage, Budget budget) {
    FloatBuffer points = path.points();
    Area reach = Area.NONE;
    for (int at = 0; at < points.limit(); at += 2) {
      int x = (int) x(points, at);
      int y = (int) y(points, at);
      reach = reach.union(new Area(x, y, x, y).grown(2 + (int) width / 2));
    }
    double density = stage.density() / unit;
    Area window =
        new Area(0, 0, 1 + (int) (stage.width() * density), 1 + (int) (stage.height() * density));
    Area seen = reach.intersect(window);
    double pieces = points.limit() * Math.sqrt(reach.width() + reach.height());
    if (seen.isEmpty() || !budget.allows(pieces, seen.partOf(window))) {
      return false;
    }
    gpu.countDraw(0);
    return true;
  }

  private void trace(Path2D path) {
    nvgBeginPath(context);
    FloatBuffer points = path.points();
    String steps = path.steps();
    int at = 0;
    int start = 0;
    for (int i = 0; i < steps.length(); i++) {
      char step = steps.charAt(i);
      if (step != 'M' && step != 'Z' && steps.charAt(i - 1) == 'Z') {
        nvgMoveTo(context, x(points, start), y(points, start));
      }
      switch (step) {
        case 'M' -> {
          start = at;
          nvgMoveTo(context, x(points, at), y(points, at));
          at += 2;
        }
        case 'L' -> {
          // NanoVG drops a line of no length, which with round ends should be a dot.
          boolean dot =
              steps.charAt(i - 1) == 'M'
                  && x(points, at) == x(points, start)
                  && y(points, at) == y(points, start);
          nvgLineTo(context, x(points, at) + (dot ? 0.05f : 0), y(points, at));
          at += 2;
        }
        case 'C' -> {
          nvgBezierTo(
              context,
              x(points, at),
              y(points, at),
              x(points, at + 2),
              y(points, at + 2),
              x(points, at + 4),
              y(points, at + 4));
          at += 6;
        }
        default -> nvgClosePath(context);
      }
    }
  }

  private NVGPaint ink(Paint paint) {
    if (!(paint instanceof Gradient fade)) {
      set(from, (Color) paint);
      return nvgLinearGradient(context, 0, 0, 0, 1, from, from, ink);
    }
    set(from, fade.from());
    set(to, fade.to());
    float startX = x(fade.startX(), fade.startY());
    float startY = y(fade.startX(), fade.startY());
    float endX = x(fade.endX(), fade.endY());
    float endY = y(fade.endX(), fade.endY());
    float length = (float) Math.hypot(endX - startX, endY - startY);
    return fade.isRadial()
        ? nvgRadialGradient(context, startX, startY, 0, length, from, to, ink)
        : nvgLinearGradient(context, startX, startY, endX, endY, from, to, ink);
  }

  private static void set(NVGColor target, Color color) {
    target
        .r((float) color.red())
        .g((float) color.green())
        .b((float) color.blue())
        .a((float) color.alpha());
  }

  private float x(FloatBuffer points, int at) {
    return x(points.get(at), points.get(at + 1));
  }

  private float x(double x, double y) {
    return near(originX + x * cos - y * sin);
  }

  private float y(FloatBuffer points, int at) {
    return y(points.get(at), points.get(at + 1));
  }

  private float y(double x, double y) {
    return near(originY + x * sin + y * cos);
  }

  private static float near(double coordinate) {
    return (float) Math.max(-FARTHEST, Math.min(FARTHEST, coordinate));
  }
}
