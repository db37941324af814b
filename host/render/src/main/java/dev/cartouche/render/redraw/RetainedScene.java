package dev.cartouche.render.redraw;

import dev.cartouche.core.frame.Mark;
import dev.cartouche.render.compose.Painters;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.Framebuffer;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.TextureUnit;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The last scene's pixels: as drawn, with their edges smoothed, and with the 2D layer on. */
final class RetainedScene {
  /** In pixels: changes that are about this near each other share a pass of the 2D layer. */
  private static final int CLUSTER_MARGIN = 24;

  private static final int MOST_CLUSTERS = 8;

  /** A lower area is nearly all margin, and gains little from being smoothed in halves. */
  private static final int LOWEST_SPLIT = 3 * EdgeSmoother.REACH;

  final Framebuffer drawn;

  // Upside down, as a window's own pixels are, which lets Mesa copy them without a shader.
  private final Framebuffer smoothed;
  private final Framebuffer finished;

  private final Painters painters;
  private final @Nullable BiConsumer<Runnable, Runnable> both;
  private final CanvasDamage canvas = new CanvasDamage();
  private final Area whole;
  private final SmoothingBuffer lower;
  private final SmoothingBuffer upper;
  private @Nullable Framebuffer behindGlass;
  private boolean finishedIsFresh;

  RetainedScene(Painters painters, Area whole, @Nullable BiConsumer<Runnable, Runnable> both) {
    this.painters = painters;
    this.whole = whole;
    this.both = both;
    drawn = picture().withDepth();
    smoothed = picture().upsideDown();
    finished = picture().upsideDown();
    int half = whole.height() / 2 + 1;
    Gl gl = painters.gpu().gl;
    lower =
        new SmoothingBuffer(
            gl, whole, both == null ? whole.height() : Math.max(LOWEST_SPLIT, half));
    upper = new SmoothingBuffer(gl, whole, both == null ? 0 : half);
  }

  /** Outside the part being drawn the scene has its glass on, so there the earlier copy stands. */
  void copyBehind(TileSet stale) {
    List<Area> areas = behindGlass == null ? List.of(whole) : stale.areas();
    if (behindGlass == null) {
      behindGlass = picture();
    }
    for (Area area : areas) {
      drawn.copyTo(behindGlass, area);
    }
    behindGlass.bindTexture(TextureUnit.BEHIND);
    drawn.bind();
  }

  /** Puts the scene in a frame with its 2D layer on, given the pixels that were drawn again. */
  void show(TileSet redrawn, List<Mark> marks, PixelMapping mapping, Framebuffer frame) {
    TileSet stale = new TileSet(whole);
    for (Area area : redrawn.clusters(2 * EdgeSmoother.REACH)) {
      Area affected = area.grown(EdgeSmoother.REACH).intersect(whole);
      smooth(affected);
      stale.add(affected);
    }
    if (redrawn.isAll()) {
      // While everything moves, the finished picture is not worth keeping.
      canvas.forget();
      finishedIsFresh = false;
      paint(marks, mapping, frame);
      return;
    }
    canvas.next(marks, mapping, stale);
    List<Area> areas = finishedIsFresh ? stale.clusters(CLUSTER_MARGIN) : List.of(whole);
    if (areas.size() > MOST_CLUSTERS) {
      areas = List.of(stale.bounds());
    }
    areas.forEach(area -> smoothed.copyTo(finished, area));
    finished.copyTo(frame, whole);
    List<Area> marked = areas.stream().map(canvas::marked).filter(area -> !area.isEmpty()).toList();
    marked.forEach(area -> paint(canvas.within(area), mapping.confinedTo(area), frame));
    marked.forEach(area -> frame.copyTo(finished, area));
    finishedIsFresh = true;
  }

  void close() {
    drawn.close();
    smoothed.close();
    finished.close();
    if (behindGlass != null) {
      behindGlass.close();
    }
  }

  private Framebuffer picture() {
    return Framebuffer.readable(painters.gpu(), whole, Gl.Format.WINDOW);
  }

  /** Starts from the bare scene, since clusters can overlap and no mark may go on twice. */
  private void paint(List<Mark> marks, PixelMapping mapping, Framebuffer frame) {
    smoothed.copyTo(frame, mapping.open());
    frame.bind();
    painters.canvas().paint(marks, mapping);
  }

  /** The driver's own threads are idle meanwhile, so another core can take half. */
  private void smooth(Area area) {
    drawn.bind();
    smoothed.bindTexture(TextureUnit.BEHIND);
    if (both == null || area.height() < LOWEST_SPLIT) {
      lower.fetch(area);
      lower.smooth();
    } else {
      int middle = area.bottom() + area.height() / 2;
      upper.fetch(new Area(area.left(), middle, area.right(), area.top()));
      both.accept(
          () -> {
            lower.fetch(new Area(area.left(), area.bottom(), area.right(), middle));
            lower.smooth();
          },
          upper::smooth);
      upper.store(smoothed);
    }
    lower.store(smoothed);
  }
}
