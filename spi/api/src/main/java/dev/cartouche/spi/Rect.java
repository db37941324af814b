package dev.cartouche.spi;

/** An upright rectangle, y down. Its size is never negative. */
public final class Rect {
  private final double x;
  private final double y;
  private final double width;
  private final double height;

  private Rect(double x, double y, double width, double height) {
    // Adding zero turns -0.0 into 0.0, so that equal rectangles hash alike.
    this.x = Check.finite(x, "A rectangle's x") + 0.0;
    this.y = Check.finite(y, "A rectangle's y") + 0.0;
    this.width = Math.max(0, Check.finite(width, "A rectangle's width"));
    this.height = Math.max(0, Check.finite(height, "A rectangle's height"));
  }

  /** From its top left corner. A negative size counts as 0. */
  public static Rect of(double x, double y, double width, double height) {
    return new Rect(x, y, width, height);
  }

  /** From its centre. */
  public static Rect around(double centerX, double centerY, double width, double height) {
    return new Rect(centerX - width / 2, centerY - height / 2, width, height);
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double width() {
    return width;
  }

  public double height() {
    return height;
  }

  public double right() {
    return x + width;
  }

  public double bottom() {
    return y + height;
  }

  public double centerX() {
    return x + width / 2;
  }

  public double centerY() {
    return y + height / 2;
  }

  /** True on the left and top edges and false on the others, so neighbours share no point. */
  public boolean contains(double pointX, double pointY) {
    return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
  }

  /** Smaller by this much on every side, or larger if it is negative. */
  public Rect inset(double margin) {
    return around(
        centerX(), centerY(), Math.max(0, width - 2 * margin), Math.max(0, height - 2 * margin));
  }

  /** Moved right and down. */
  public Rect translate(double dx, double dy) {
    return new Rect(x + dx, y + dy, width, height);
  }

  /** The part that both cover, which may have no area. */
  public Rect intersect(Rect other) {
    double left = Math.max(x, other.x);
    double top = Math.max(y, other.y);
    return new Rect(
        left,
        top,
        Math.min(right(), other.right()) - left,
        Math.min(bottom(), other.bottom()) - top);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Rect that
        && x == that.x
        && y == that.y
        && width == that.width
        && height == that.height;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(((x * 31 + y) * 31 + width) * 31 + height);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ", " + width + " x " + height + ")";
  }
}
