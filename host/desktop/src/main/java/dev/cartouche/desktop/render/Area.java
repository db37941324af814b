package dev.cartouche.desktop.render;

import org.lwjgl.opengl.GL33C;

/** Pixels, counted from the bottom left as OpenGL does; the right and top are excluded. */
record Area(int left, int bottom, int right, int top) {
  static final Area NONE = new Area(0, 0, 0, 0);

  int width() {
    return right - left;
  }

  int height() {
    return top - bottom;
  }

  long size() {
    return (long) width() * height();
  }

  double partOf(Area whole) {
    return (double) width() * height() / ((double) whole.width() * whole.height());
  }

  boolean isEmpty() {
    return right <= left || top <= bottom;
  }

  Area grown(int margin) {
    return new Area(left - margin, bottom - margin, right + margin, top + margin);
  }

  Area intersect(Area other) {
    Area shared =
        new Area(
            Math.max(left, other.left),
            Math.max(bottom, other.bottom),
            Math.min(right, other.right),
            Math.min(top, other.top));
    return shared.isEmpty() ? NONE : shared;
  }

  /** The least area that holds both. */
  Area union(Area other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new Area(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }

  /** Confines drawing to it. */
  void scissor() {
    GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
    GL33C.glScissor(left, bottom, width(), height());
  }

  boolean covers(Area other) {
    return left <= other.left && bottom <= other.bottom && right >= other.right && top >= other.top;
  }
}
