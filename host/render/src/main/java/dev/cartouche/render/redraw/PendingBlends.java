package dev.cartouche.render.redraw;

import java.util.Arrays;

/** Colours to be mixed into a picture's pixels, once it is no longer being read. */
final class PendingBlends {
  /** In pairs: a pixel's place, then its share in 256ths above the colour's three bytes. */
  private int[] entries = new int[1024];

  private int size;

  void add(int at, int color, int share) {
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * size);
    }
    entries[size++] = at;
    entries[size++] = share << 24 | (color & 0xffffff);
  }

  /** Leaves none waiting. */
  void applyTo(int[] pixels) {
    for (int i = 0; i < size; i += 2) {
      int from = pixels[entries[i]];
      int to = entries[i + 1];
      int share = to >>> 24;
      int redBlue = (from & 0xff00ff) * (256 - share) + (to & 0xff00ff) * share + 0x800080;
      int green = (from & 0xff00) * (256 - share) + (to & 0xff00) * share + 0x8000;
      pixels[entries[i]] = 0xff000000 | (redBlue >>> 8 & 0xff00ff) | (green >>> 8 & 0xff00);
    }
    size = 0;
  }
}
