package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.texture.ScalarField;
import dev.cartouche.kit.texture.Textures;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;

/**
 * A beech leaf, stalk down, in the left half of an image, and its soft shadow in the right. Sharing
 * an image lets one mesh lay each leaf's shadow on the leaves beneath it.
 */
final class Leaf {
  private static final double STALK = 0.1;
  private static final double VEINS = 7;

  private Leaf() {}

  static Image paint() {
    ScalarField mottle = Noise.fractal(3, 6, 6, 3);
    return Textures.paint(
        384, (u, v) -> u < 0.5 ? blade(2 * u, v, mottle.at(u, v)) : shadow(2 * u - 1, v));
  }

  private static Color shadow(double u, double v) {
    double inside = 0.8 * halfWidth(1.1 * (1 - v) - 0.1) - Math.abs(u - 0.5);
    return Color.WHITE.alpha(
        Ease.smooth((inside + 0.1) / 0.24) * Ease.smooth(Math.min(v, 1 - v) / 0.25 - 0.1));
  }

  private static Color blade(double u, double v, double mottle) {
    double up = 1 - v;
    double along = (up - STALK) / (0.98 - STALK);
    double side = u - 0.5 - 0.035 * Math.sin(2 * Math.PI * up) * up;
    double out = Math.abs(side);
    double phase = VEINS * (along - 0.5 * out - 0.45 * out * out) + (side < 0 ? 0.45 : 0);
    double between = phase - Math.floor(phase);
    double inside = halfWidth(along) * (1 - 0.035 * between) - out;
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
