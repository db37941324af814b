package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.texture.Textures;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;

/** The textures of the small parts. All but a rope's are shades, for a material to tint. */
final class Patterns {
  private static final Color LATE_WOOD = Color.rgb(0x8a5a32);

  private Patterns() {}

  /** Three strands laid together, one of them pale, each of yarns that twist the other way. */
  static Image rope(Color color) {
    Color pale = color.mix(Color.WHITE, 0.55);
    Color shade = color.mix(Color.BLACK, 0.55);
    return Textures.paint(
        64,
        (u, v) -> {
          double strands = 3 * ((u + v) % 1);
          double fromCrown = Math.abs(2 * (strands % 1) - 1);
          double yarns = 0.5 + 0.5 * Math.sin(2 * Math.PI * (11 * v - 3 * u));
          // The top is at v = 0.5, whichever way the rope runs.
          double fromTop = 2 * Math.abs(v - 0.5);
          return (strands < 1 ? pale : color)
              .mix(Color.WHITE, 0.16 * (1 - fromCrown) * Ease.smooth(1 - fromTop / 0.4))
              .mix(shade, 0.16 * yarns + 0.62 * Math.pow(fromCrown, 4))
              .mix(shade, 0.35 * Ease.smooth((fromTop - 0.3) / 0.4));
        });
  }

  /** Turns of twine, side by side. */
  static Image whipping() {
    return Textures.paint(
        32, (u, v) -> Color.WHITE.mix(Color.BLACK, 0.42 * Math.pow(Math.cos(5 * Math.PI * v), 4)));
  }

  /** Grain that runs up a post, and the lines that a turner scores round its waist and foot. */
  static Image post() {
    Noise grain = Noise.of(3, 22, 2);
    return Textures.paint(
        64,
        (u, v) ->
            Color.WHITE.mix(
                LATE_WOOD,
                0.2
                    + 0.2 * grain.at(u, v)
                    + 0.45 * (line(v, 0.3, 0.05) + line(v, 0.76, 0.05))
                    + 0.6 * line(v, 1, 0.12)));
  }

  /** End grain, with a ring cut round the middle. The top is at v = 0. */
  static Image cap() {
    return Textures.paint(
        64,
        (u, v) -> {
          double x = v * Math.cos(2 * Math.PI * u) + 0.9;
          double z = v * Math.sin(2 * Math.PI * u) + 0.5;
          double rings = 0.5 + 0.5 * Math.sin(30 * Math.sqrt(x * x + z * z));
          return Color.WHITE
              .mix(LATE_WOOD, 0.38 * rings * rings)
              .mix(Color.BLACK, 0.4 * line(v, 0.42, 0.07));
        });
  }

  private static double line(double v, double middle, double halfWidth) {
    return Ease.smooth(1 - Math.abs(v - middle) / halfWidth);
  }
}
