package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;

/** A beech leaf, stalk down, a little out of focus and with the sun behind it. */
final class Leaf {
  private static final int SIZE = 128;
  private static final double VEINS = 6;

  /** The share of the image over which the edge fades. */
  private static final double BLUR = 0.11;

  private Leaf() {}

  static Image paint() {
    int[] pixels = new int[SIZE * SIZE];
    for (int y = 0; y < SIZE; y++) {
      double up = 1 - (y + 0.5) / SIZE;
      double bend = 0.035 * Math.sin(2 * Math.PI * up) * up;
      double halfWidth = 0.47 * Math.sin(Math.PI * Math.pow(up, 0.72)) * (1 - 0.15 * up * up);
      for (int x = 0; x < SIZE; x++) {
        pixels[y * SIZE + x] = blade((x + 0.5) / SIZE - 0.5 - bend, up, halfWidth).argb();
      }
    }
    return Image.of(SIZE, SIZE, pixels);
  }

  private static Color blade(double side, double up, double halfWidth) {
    double out = Math.abs(side);
    double phase = VEINS * (up - 0.5 * out - 0.45 * out * out) + (side < 0 ? 0.45 : 0);
    double between = phase - Math.floor(phase);
    double vein =
        Math.max(
            Ease.smooth(1 - out / 0.04),
            0.5 * Ease.smooth(1 - Math.min(between, 1 - between) / 0.2));
    double light = 0.78 - 0.05 * Math.tanh(30 * side) + 0.14 * up;
    return Color.of(light * light, light, 0.85 * light)
        .mix(Color.rgb(0xfffff0), 0.55 * vein)
        .alpha(Ease.smooth((halfWidth - out) / BLUR));
  }
}
