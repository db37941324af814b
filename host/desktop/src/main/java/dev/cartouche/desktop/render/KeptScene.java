package dev.cartouche.desktop.render;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DRAW_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_ROW_LENGTH;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_PIXELS;
import static org.lwjgl.opengl.GL33C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glPixelStorei;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import dev.cartouche.guest.frame.Mark;
import java.util.List;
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

  final Target drawn;

  /** Upside down, as a window's own pixels are, which lets Mesa copy them without a shader. */
  private final Target smoothed;

  /** Upside down too. */
  private final Target finished;

  private final KeptCanvas canvas = new KeptCanvas();
  private final Area whole;
  private final int[] rough;
  private final int[] smooth;
  private boolean finishedIsFresh;

  KeptScene(Gpu gpu, int width, int height) {
    drawn = Target.picture(gpu, width, height).withDepth();
    smoothed = Target.picture(gpu, width, height);
    finished = Target.picture(gpu, width, height);
    whole = new Area(0, 0, width, height);
    rough = new int[width * height];
    smooth = new int[width * height];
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
    copy(finished, frame, whole);
    for (Area area : areas) {
      copy(smoothed, frame, area);
      List<Mark> reaching = canvas.within(area);
      if (!reaching.isEmpty()) {
        painter.accept(reaching, area);
        glDisable(GL_SCISSOR_TEST);
      }
    }
    for (Area area : areas) {
      flip(frame, finished.framebuffer(), area, upsideDown(area));
    }
    finishedIsFresh = true;
  }

  private void smooth(Area affected) {
    Area read = affected.grown(EdgeSmoother.REACH).intersect(whole);
    drawn.bind();
    glReadPixels(
        read.left(),
        read.bottom(),
        read.width(),
        read.height(),
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        rough);
    EdgeSmoother.smooth(rough, smooth, read.width(), read.height());
    for (int row = 0; row < read.height(); row++) {
      System.arraycopy(
          smooth,
          row * read.width(),
          rough,
          (read.height() - 1 - row) * read.width(),
          read.width());
    }
    Unit.BEHIND.bind(smoothed.texture());
    unpack(read.width(), affected.left() - read.left(), read.top() - affected.top());
    glTexSubImage2D(
        GL_TEXTURE_2D,
        0,
        affected.left(),
        whole.top() - affected.top(),
        affected.width(),
        affected.height(),
        GL_BGRA,
        GL_UNSIGNED_INT_8_8_8_8_REV,
        rough);
    unpack(0, 0, 0);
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

  private static void unpack(int rowLength, int skippedPixels, int skippedRows) {
    glPixelStorei(GL_UNPACK_ROW_LENGTH, rowLength);
    glPixelStorei(GL_UNPACK_SKIP_PIXELS, skippedPixels);
    glPixelStorei(GL_UNPACK_SKIP_ROWS, skippedRows);
  }
}
