package dev.cartouche.words.view;

import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.texture.ScalarField;
import dev.cartouche.kit.texture.Textures;
import dev.cartouche.kit.texture.Wood;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import java.util.SplittableRandom;

/** The textures. They are nearly white, and take their colour from the material. */
final class Grain {
  /** The side of the felt's texture, in pixels. */
  static final int FELT_SIZE = 512;

  /** What the felt averages to, so that the table keeps its shade when the texture arrives. */
  static final double FELT_SHADE = 0.82;

  private static final int FIBERS = 15_000;

  private Grain() {}

  /** Matted wool: thousands of short curled fibres, pale and dark, over a faint mottle. */
  static Image felt() {
    SplittableRandom random = new SplittableRandom(3);
    double[] nap = new double[FELT_SIZE * FELT_SIZE];
    for (int fiber = 0; fiber < FIBERS; fiber++) {
      double x = random.nextDouble(FELT_SIZE);
      double y = random.nextDouble(FELT_SIZE);
      double heading = random.nextDouble(2 * Math.PI);
      double dx = Math.cos(heading);
      double dy = Math.sin(heading);
      double curl = random.nextDouble(-0.22, 0.22);
      double tone = random.nextDouble(-0.085, 0.085);
      for (int step = random.nextInt(5, 16); step > 0; step--) {
        nap[pixel(x, y)] += tone;
        x += dx;
        y += dy;
        dx -= curl * dy;
        dy += curl * dx;
      }
    }
    Noise mottle = Noise.of(4, 56, 56);
    ScalarField wool =
        (u, v) ->
            FELT_SHADE
                + nap[pixel(u * FELT_SIZE, v * FELT_SIZE)]
                + 0.02 * mottle.at(u, v)
                + random.nextDouble(-0.06, 0.06);
    return Textures.blend(FELT_SIZE, wool, Color.BLACK, Color.WHITE);
  }

  private static int pixel(double x, double y) {
    return Math.floorMod((int) y, FELT_SIZE) * FELT_SIZE + Math.floorMod((int) x, FELT_SIZE);
  }

  /** A board of maple, from which each tile is cut at another place. */
  static Image maple() {
    return Textures.blend(256, 512, Wood.of(11, 2, 13, 0), Color.WHITE, Color.rgb(0xd9bd98));
  }
}
