package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.texture.ScalarField;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;

/**
 * A beech leaf, stalk down, in the left half of an image, and its soft shadow in the right. Sharing
 * an image lets one mesh lay each leaf's shadow on the leaves beneath it.
 */
final class Leaf {
  private static final int SIZE = 384;
  private static final double STALK = 0.1;
  private static final double VEINS = 7;

  private record Row(double up, double along, double bend, double halfWidth) {}

  private Leaf() {}

  static Image paint() {
    ScalarField mottle = Noise.fractal(3, 6, 6, 3);
    int[] pixels = new int[SIZE * SIZE];
    for (int y = 0; y < SIZE; y++) {
      // The outline is slow to work out, and the same all along a row.
      double v = (y + 0.5) / SIZE;
      double up = 1 - v;
      double along = (up - STALK) / (0.98 - STALK);
      Row row = new Row(up, along, 0.035 * Math.sin(2 * Math.PI * up) * up, halfWidth(along));
      double shadowWidth = 0.8 * halfWidth(1.1 * up - 0.1);
      for (int x = 0; x < SIZE; x++) {
        double u = (x + 0.5) / SIZE;
        Color color =
            u < 0.5 ? blade(2 * u, row, mottle.at(u, v)) : shadow(2 * u - 1, v, shadowWidth);
        pixels[y * SIZE + x] = color.argb();
      }
    }
    return Image.of(SIZE, SIZE, pixels);
  }

  private static Color shadow(double u, double v, double halfWidth) {
    double inside = halfWidth - Math.abs(u - 0.5);
    return Color.WHITE.alpha(
        Ease.smooth((inside + 0.1) / 0.24) * Ease.smooth(Math.min(v, 1 - v) / 0.25 - 0.1));
  }

  private static Color blade(double u, Row row, double mottle) {
    double up = row.up();
    double along = row.along();
    double side = u - 0.5 - row.bend();
    double out = Math.abs(side);
    double phase = VEINS * (along - 0.5 * out - 0.45 * out * out) + (side < 0 ? 0.45 : 0);
    double between = phase - Math.floor(phase);
    double inside = row.halfWidth() * (1 - 0.035 * between) - out;
    double rib = Ease.smooth((0.02 * (1.15 - up) - out) / 0.008 + 0.4);
    double vein = Ease.smooth(1 - Math.min(between, 1 - between) / 0.085) * (0.9 - out);
    // The blade is folded along its rib and quilted between its veins, so its halves catch the sun
    // apart.
    double light =
        (side < 0 ? 0.8 : 0.68)
            + 0.1 * Math.sin(Math.PI * between)
            + 0.09 * mottle
            + 0.1 * along
            - 0.16 * Ease.smooth(1 - inside / 0.05);
    Color flesh =
        Color.of(light * light, light, 0.85 * light)
            .mix(Color.rgb(0xfffff0), 0.8 * Math.max(rib, vein));
    double stalk = up > 0.01 && along < 0.1 ? rib : 0;
    return flesh.alpha(Math.max(stalk, Ease.smooth(inside / 0.012)));
  }

  private static double halfWidth(double along) {
    return along <= 0 || along >= 1
        ? 0
        : 0.45
            * Math.pow(Math.sin(Math.PI * Math.pow(along, 0.72)), 0.95)
            * (1 - 0.25 * along * along);
  }
}
