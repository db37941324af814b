package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.texture.Field;
import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.texture.Textures;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;

/**
 * A beech leaf and its soft shadow, painted with the stalk at the bottom and the tip at the top.
 */
record Leaf(Image blade, Image shadow) {
  private static final double STALK = 0.1;
  private static final double VEINS = 8;

  static Leaf paint() {
    Field mottle = Noise.fractal(3, 6, 6, 3);
    return new Leaf(
        Textures.paint(256, (u, v) -> blade(u, v, mottle.at(u, v))),
        Textures.paint(
            32,
            (u, v) ->
                Color.WHITE.alpha(
                    Ease.smooth((halfWidth(1.25 * (1 - v) - 0.1) - Math.abs(u - 0.5) + 0.04) / 0.26)
                        * Ease.smooth(Math.min(v, 1 - v) / 0.2 - 0.1))));
  }

  private static Color blade(double u, double v, double mottle) {
    double up = 1 - v;
    double along = (up - STALK) / (0.98 - STALK);
    double side = u - 0.5 - 0.035 * Math.sin(2 * Math.PI * up) * up;
    double out = Math.abs(side);
    double phase = VEINS * (along - 0.62 * out - 0.35 * out * out) + (side < 0 ? 0.45 : 0);
    double between = phase - Math.floor(phase);
    double inside = halfWidth(along) * (1 - 0.035 * between) - out;
    double rib = Ease.smooth((0.02 * (1.15 - up) - out) / 0.008 + 0.4);
    double vein = Ease.smooth(1 - Math.min(between, 1 - between) / 0.075) * (0.75 - out);
    // The blade is folded along its rib and quilted between its veins, so its halves catch the sun
    // apart.
    double light =
        (side < 0 ? 0.86 : 0.7)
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
