package dev.cartouche.spi;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How text looks. The host supplies the typeface, Fredoka, with others for the characters that it
 * lacks, and draws it sharp at any scale.
 */
public final class TextStyle {
  private final double size;
  private final Color color;
  private final int weight;
  private final double align;
  private final @Nullable Font font;

  private TextStyle(double size, Color color, int weight, double align, @Nullable Font font) {
    Check.that(weight >= 100 && weight <= 900, "A text weight", "must be from 100 to 900", weight);
    this.size = Check.positive(size, "A text size");
    this.color = Objects.requireNonNull(color, "color is null");
    this.weight = weight;
    this.align = Check.fraction(align, "A text alignment");
    this.font = font;
  }

  /** Regular text, aligned left. The size is the em: capitals are 0.7 of it tall. */
  public static TextStyle of(double size, Color color) {
    return new TextStyle(size, color, 400, 0, null);
  }

  /** With another size, above 0, in dp or a scene's units. */
  public TextStyle size(double size) {
    return new TextStyle(size, color, weight, align, font);
  }

  public double size() {
    return size;
  }

  public TextStyle color(Color color) {
    return new TextStyle(size, color, weight, align, font);
  }

  public Color color() {
    return color;
  }

  /** From 100 to 900, as in CSS. The host has 400, 500, 600 and 700, and uses the nearest. */
  public TextStyle weight(int weight) {
    return new TextStyle(size, color, weight, align, font);
  }

  public int weight() {
    return weight;
  }

  /** Which point of the line is at the given x: 0 its left end, 0.5 its middle, 1 its right end. */
  public TextStyle align(double align) {
    return new TextStyle(size, color, weight, align, font);
  }

  public double align() {
    return align;
  }

  /**
   * In a font of the cartridge's own, scaled so that its capitals are 0.7 of the size tall. It has
   * one weight; characters that it lacks come from the host's typefaces, in this style's weight.
   *
   * @since 1.1
   */
  public TextStyle font(Font font) {
    return new TextStyle(size, color, weight, align, Objects.requireNonNull(font, "font is null"));
  }

  /**
   * Empty for the host's typeface.
   *
   * @since 1.1
   */
  public Optional<Font> font() {
    return Optional.ofNullable(font);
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
        && align == that.align
        && Objects.equals(font, that.font);
  }

  @Override
  public int hashCode() {
    return (Double.hashCode(size) * 31 + color.hashCode()) * 31 + weight;
  }
}
