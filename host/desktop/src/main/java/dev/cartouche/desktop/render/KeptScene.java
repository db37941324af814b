package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDisable;

import dev.cartouche.core.frame.Mark;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.BiConsumer;

/**
 * The last scene's pixels, as drawn, with their edges smoothed, and with the 2D layer on. A
 * software renderer pays dearly for every pixel, so the next scene is drawn over only the part of
 * these that has changed.
 */
final class KeptScene implements AutoCloseable {
  /** In pixels: changes that are about this near each other share a pass of the 2D layer. */
  private static final int CLUSTER_MARGIN = 24;

  private static final int MOST_CLUSTERS = 8;

  /** A lower area is nearly all margin, and gains little from being smoothed in halves. */
  private static final int LOWEST_SPLIT = 3 * EdgeSmoother.REACH;

  final Target drawn;

  /** Upside down, as a window's own pixels are, which lets Mesa copy them without a shader. */
  private final Target smoothed;

  /** Upside down too. */
  private final Target finished;

  private final KeptCanvas canvas = new KeptCanvas();
  private final Area whole;
  private final Strip lower;
  private final Strip upper;
  private boolean finishedIsFresh;

  KeptScene(Gpu gpu, int width, int height) {
    drawn = Target.picture(gpu, width, height).withDepth();
    smoothed = Target.picture(gpu, width, height);
    finished = Target.picture(gpu, width, height);
    whole = new Area(0, 0, width, height);
    lower = new Strip(whole, Math.max(LOWEST_SPLIT, height / 2 + 1));
    upper = new Strip(whole, height / 2 + 1);
  }

  /**
   * Puts the scene in a frame with its 2D layer on, given the pixels that were drawn again.
   *
   * @param painter draws marks on an area of the frame
   */
  void show(
      Patches redrawn,
      List<Mark> marks,
      Stage stage,
      int frame,
      BiConsumer<List<Mark>, Area> painter) {
    glDisable(GL_SCISSOR_TEST);
    Patches stale = new Patches(whole);
    for (Area area : redrawn.clusters(2 * EdgeSmoother.REACH)) {
      Area affected = area.grown(EdgeSmoother.REACH).intersect(whole);
      smooth(affected);
      stale.add(affected);
    }
    if (redrawn.isAll()) {
      // While everything moves, the finished picture is not worth keeping.
      canvas.forget();
      finishedIsFresh = false;
      copy(smoothed, frame, whole);
      painter.accept(marks, whole);
      return;
    }
    canvas.next(marks, stage, stale);
    List<Area> areas = finishedIsFresh ? stale.clusters(CLUSTER_MARGIN) : List.of(whole);
    if (areas.size() > MOST_CLUSTERS) {
      areas = List.of(stale.bounds());
    }
    for (Area area : areas) {
      Target.copy(smoothed.framebuffer(), finished.framebuffer(), upsideDown(area));
    }
    copy(finished, frame, whole);
    List<Area> marked = areas.stream().map(canvas::marked).filter(area -> !area.isEmpty()).toList();
    for (Area area : marked) {
      // Clusters can overlap, and no mark may go on twice.
      copy(smoothed, frame, area);
      painter.accept(canvas.within(area), area);
      glDisable(GL_SCISSOR_TEST);
    }
    for (Area area : marked) {
      flip(frame, finished.framebuffer(), area, upsideDown(area));
    }
    finishedIsFresh = true;
  }

  /** The renderer's own threads are idle meanwhile, so another core takes half. */
  private void smooth(Area area) {
    drawn.bind();
    Unit.BEHIND.bind(smoothed.texture());
    if (area.height() < LOWEST_SPLIT) {
      lower.fetch(area);
      lower.smooth();
    } else {
      int middle = area.bottom() + area.height() / 2;
      upper.fetch(new Area(area.left(), middle, area.right(), area.top()));
      ForkJoinTask<?> other = ForkJoinTask.adapt(upper::smooth).fork();
      lower.fetch(new Area(area.left(), area.bottom(), area.right(), middle));
      lower.smooth();
      other.join();
      upper.store();
    }
    lower.store();
  }

  private void copy(Target from, int frame, Area area) {
    flip(from.framebuffer(), frame, upsideDown(area), area);
  }

  private Area upsideDown(Area area) {
    return new Area(
        area.left(), whole.top() - area.top(), area.right(), whole.top() - area.bottom());
  }

  private static void flip(int from, int to, Area read, Area written) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(
        read.left(),
        read.top(),
        read.right(),
        read.bottom(),
        written.left(),
        written.bottom(),
        written.right(),
        written.top(),
        GL_COLOR_BUFFER_BIT,
        GL_NEAREST);
  }

  @Override
  public void close() {
    drawn.close();
    smoothed.close();
    finished.close();
  }
}
