package dev.cartouche.render.gpu;

/** Arithmetic on colours packed as {@code 0xAARRGGBB}. */
public final class Argb {
  private Argb() {}

  public static int premultiplied(int argb, double opacity) {
    int alpha = (int) ((argb >>> 24) * opacity + 0.5);
    return alpha << 24
        | scaled(argb >> 16, alpha) << 16
        | scaled(argb >> 8, alpha) << 8
        | scaled(argb, alpha);
  }

  /** Between {@code 0xAARRGGBB} and the bytes red, green, blue, alpha, read as an int. */
  static int swapRedAndBlue(int color) {
    return (color & 0xff00ff00) | (color >> 16 & 0xff) | (color & 0xff) << 16;
  }

  private static int scaled(int channel, int alpha) {
    return ((channel & 0xff) * alpha + 127) / 255;
  }

  /** The light that an sRGB channel, from 0 to 1, stands for. */
  public static double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
  }
}
