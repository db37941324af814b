package dev.cartouche.spi;

import java.util.Objects;

/** How text looks. The host supplies the typeface, Fredoka, and draws it sharp at any scale. */
public final class TextStyle {
  private final double size;
  private final Color color;
  private final int weight;
  private final double align;

  private TextStyle(double size, Color color, int weight, double align) {
    Check.that(weight >= 100 && weight <= 900, "A text weight", "must be from 100 to 900", weight);
    this.size = Check.positive(size, "A text size");
    this.color = Objects.requireNonNull(color, "color is null");
    this.weight = weight;
    this.align = Check.fraction(align, "A text alignment");
  }

  /** Regular text, aligned left. The size is the em: capitals are 0.7 of it tall. */
  public static TextStyle of(double size, Color color) {
    return new TextStyle(size, color, 400, 0);
  }

  /** With another size, above 0, in dp or a scene's units. */
  public TextStyle size(double size) {
    return new TextStyle(size, color, weight, align);
  }

  public double size() {
    return size;
  }

  public TextStyle color(Color color) {
    return new TextStyle(size, color, weight, align);
  }

  public Color color() {
    return color;
  }

  /** From 100 to 900, as in CSS. The host has 400, 500, 600 and 700, and uses the nearest. */
  public TextStyle weight(int weight) {
    return new TextStyle(size, color, weight, align);
  }

  public int weight() {
    return weight;
  }

  /** Which point of the line is at the given x: 0 its left end, 0.5 its middle, 1 its right end. */
  public TextStyle align(double align) {
    return new TextStyle(size, color, weight, align);
  }

  public double align() {
    return align;
  }

  /** With the weight 700. */
  public TextStyle bold() {
    return weight(700);
  }

  /** With the alignment 0.5. */
  public TextStyle centered() {
    return align(0.5);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TextStyle that
        && size == that.size
        && color.equals(that.color)
        && weight == that.weight
        && align == that.align;
  }

  @Override
  public int hashCode() {
    return (Double.hashCode(size) * 31 + color.hashCode()) * 31 + weight;
  }
}
