package dev.cartouche.render.gl;

/** Pixels, counted from the bottom left as OpenGL does; the right and top are excluded. */
public record Area(int left, int bottom, int right, int top) {
  public static final Area NONE = new Area(0, 0, 0, 0);

  public int width() {
    return right - left;
  }

  public int height() {
    return top - bottom;
  }

  public long size() {
    return (long) width() * height();
  }

  public double partOf(Area whole) {
    return (double) width() * height() / ((double) whole.width() * whole.height());
  }

  public boolean isEmpty() {
    return right <= left || top <= bottom;
  }

  public Area grown(int margin) {
    return new Area(left - margin, bottom - margin, right + margin, top + margin);
  }

  public Area intersect(Area other) {
    Area shared =
        new Area(
            Math.max(left, other.left),
            Math.max(bottom, other.bottom),
            Math.min(right, other.right),
            Math.min(top, other.top));
    return shared.isEmpty() ? NONE : shared;
  }

  /** The least area that holds both. */
  public Area union(Area other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    return new Area(
        Math.min(left, other.left),
        Math.min(bottom, other.bottom),
        Math.max(right, other.right),
        Math.max(top, other.top));
  }

  public boolean covers(Area other) {
    return left <= other.left && bottom <= other.bottom && right >= other.right && top >= other.top;
  }
}
