package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.texture.ScalarField;
import dev.cartouche.kit.texture.Textures;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import java.util.Arrays;
import java.util.Random;

/** Paint on a turned wooden ball: strokes that overlap at slants, ridged by the bristles. */
record Brushwork(Image tint, Image bumps) {
  private static final int SIZE = 256;
  private static final int STROKES = 90;

  static Brushwork paint() {
    float[] thickness = new float[SIZE * SIZE];
    Arrays.fill(thickness, 0.5f);
    Random random = new Random(11);
    Noise bristles = Noise.of(4, 3, 256);
    for (int stroke = 0; stroke < STROKES; stroke++) {
      stroke(thickness, random, bristles);
    }
    ScalarField paint =
        (u, v) ->
            thickness[
                Math.floorMod((int) (v * SIZE), SIZE) * SIZE
                    + Math.floorMod((int) (u * SIZE), SIZE)];
    return new Brushwork(
        Textures.blend(SIZE, paint, Color.rgb(0xe6dfd6), Color.WHITE),
        Textures.normalMap(SIZE, paint, 0.005));
  }

  /** One pass of the brush, mostly round the ball, which thins towards its ends and edges. */
  private static void stroke(float[] thickness, Random random, Noise bristles) {
    int left = random.nextInt(SIZE);
    double middle = SIZE * random.nextDouble();
    double slant = 1.1 * (random.nextDouble() - 0.5);
    double load = 0.3 + 0.55 * random.nextDouble();
    double brush = random.nextDouble();
    int length = 55 + random.nextInt(50);
    int half = 12 + random.nextInt(9);
    for (int along = 0; along < length; along++) {
      double center = middle + slant * along;
      double press = Ease.smooth(along / 8.0) * Ease.smooth((length - along) / 25.0);
      for (int y = (int) center - half; y <= center + half; y++) {
        double across = y - center;
        double cover = press * Ease.smooth((half - Math.abs(across)) / 3);
        double ridge = bristles.at(along / 300.0, brush + across / 1150);
        int pixel = Math.floorMod(y, SIZE) * SIZE + (left + along) % SIZE;
        thickness[pixel] = (float) Ease.mix(thickness[pixel], load + 0.27 * ridge, cover);
      }
    }
  }
}
