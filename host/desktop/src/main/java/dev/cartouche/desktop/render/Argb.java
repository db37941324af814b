package dev.cartouche.desktop.render;

/** Arithmetic on colours packed as {@code 0xAARRGGBB}. */
final class Argb {
  private Argb() {}

  static int premultiplied(int argb, double opacity) {
    int alpha = (int) ((argb >>> 24) * opacity + 0.5);
    return alpha << 24
        | ((argb >> 16 & 0xff) * alpha + 127) / 255 << 16
        | ((argb >> 8 & 0xff) * alpha + 127) / 255 << 8
        | ((argb & 0xff) * alpha + 127) / 255;
  }

  /** The light that an sRGB channel, from 0 to 1, stands for. */
  static double linear(double channel) {
    return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
  }
}
