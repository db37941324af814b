package dev.cartouche.spi;

import java.util.HexFormat;

/**
 * An sRGB colour with an opacity, 8 bits each. A channel or opacity beyond 0 and 1 is clamped, but
 * one above 16 is taken for a count up to 255 and refused.
 */
public final class Color extends Paint {
  public static final Color WHITE = rgb(0xffffff);
  public static final Color BLACK = rgb(0x000000);
  public static final Color CLEAR = argb(0);

  private final int argb;

  private Color(int argb) {
    this.argb = argb;
  }

  /** An opaque colour, from {@code 0xRRGGBB}. One with an opacity in its top byte is refused. */
  public static Color rgb(int rgb) {
    int top = rgb >>> 24;
    if (top != 0 && top != 0xff) {
      throw new IllegalArgumentException(
          "0x" + Integer.toHexString(rgb) + " has an opacity, so it is for Color.argb");
    }
    return new Color(0xff000000 | rgb);
  }

  /** From {@code 0xAARRGGBB}, not premultiplied. */
  public static Color argb(int argb) {
    return new Color(argb);
  }

  /** As {@code 0xAARRGGBB}. */
  public int argb() {
    return argb;
  }

  /** An opaque colour, from channels between 0 and 1. */
  public static Color of(double red, double green, double blue) {

    return rgb(channel(red) << 16 | channel(green) << 8 | channel(blue));
  }

  /** From 0 to 1. */
  public double red() {
    return (argb >> 16 & 0xff) / 255.0;
  }

  /** From 0 to 1. */
  public double green() {
    return (argb >> 8 & 0xff) / 255.0;
  }

  /** From 0 to 1. */
  public double blue() {
    return (argb & 0xff) / 255.0;
  }

  /** The opacity, from 0 to 1. */
  public double alpha() {
    return (argb >>> 24) / 255.0;
  }

  /** With another opacity, from 0 to 1. */
  public Color alpha(double alpha) {
    return new Color(channel(alpha) << 24 | (argb & 0xffffff));
  }

  /** This colour at 0, the other at 1, and a blend between. */
  public Color mix(Color other, double amount) {
    double t = Check.clamped(amount, "The amount to mix");
    return of(
            red() + (other.red() - red()) * t,
            green() + (other.green() - green()) * t,
            blue() + (other.blue() - blue()) * t)
        .alpha(alpha() + (other.alpha() - alpha()) * t);
  }

  private static int channel(double value) {
    // Blends overshoot a little, but this much is a channel counted up to 255.
    Check.that(!(value > 16), "A colour channel", "must be from 0 to 1", value);
    return (int) (Check.clamped(value, "A colour channel") * 255 + 0.5);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Color that && argb == that.argb;
  }

  @Override
  public int hashCode() {
    return argb;
  }

  /** As {@code #rrggbbaa}. */
  @Override
  public String toString() {
    return "#" + HexFormat.of().toHexDigits(Integer.rotateLeft(argb, 8));
  }
}
