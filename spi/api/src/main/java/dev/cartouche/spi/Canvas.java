package dev.cartouche.spi;

import java.util.List;

/**
 * The 2D layer of a {@link Frame}, in dp. Later marks cover earlier ones. A canvas has no state to
 * restore: {@link #translate} and its kin return another view of the same layer.
 */
public interface Canvas {
  /** Fills a box with rounded corners. A radius of half its side or more makes a pill or a disc. */
  void box(Rect box, double radius, Paint paint);

  /** Draws a line of this width just inside the edge of a rounded box. */
  void border(Rect box, double radius, double width, Paint paint);

  /** Fills a rounded box whose edge fades out over {@code blur} dp each way. */
  void shadow(Rect box, double radius, double blur, Color color);

  /** Fills each contour of a path. One that runs the other way inside another makes a hole. */
  void fill(Path2D path, Paint paint);

  /** Draws along a path, with round ends and corners. */
  void stroke(Path2D path, double width, Paint paint);

  /** Stretches an image over a rounded box. */
  void image(Image image, Rect box, double radius);

  /**
   * Draws one line of text. Control characters show as spaces.
   *
   * @param x its left end, middle or right end, as the style is aligned
   * @param y halfway up its capital letters
   */
  void text(String text, double x, double y, TextStyle style);

  /** The width that {@link #text} would draw. */
  double measure(String text, TextStyle style);

  /**
   * Splits text into lines no wider than this: at line feeds, at spaces, between Japanese
   * characters where their punctuation allows, or failing that in a word.
   */
  List<String> wrap(String text, TextStyle style, double width);

  /** A view whose origin is moved to this point. */
  Canvas translate(double x, double y);

  /** A view magnified about its origin. */
  Canvas scale(double factor);

  /** A view turned clockwise about its origin. */
  Canvas rotate(double angle);

  /** A view whose marks are each this opaque; values beyond 0 and 1 are clamped. */
  Canvas fade(double opacity);

  /**
   * A view that draws only inside this area, or, if the view is turned, the upright box round it.
   */
  Canvas clip(Rect area);
}
