package dev.cartouche.desktop.render;

/** Arithmetic on colours packed as {@code 0xAARRGGBB}. */
final class Argb {
  private Argb() {}

  static int premultiplied(int argb, double opacity) {
    int alpha = (int) ((argb >>> 24) * opacity + 0.5);
    return alpha << 24
        | scaled(argb >> 16, alpha) << 16
        | scaled(argb >> 8, alpha) << 8
        | scaled(argb, alpha);
  }

  private static int scaled(int channel, int alpha) {
    return ((channel & 0xff) * alpha + 127) / 255;
  }

  /** The light that an sRGB channel, from 0 to 1, stands for. */
  static double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
  }
}
