package dev.cartouche.render.redraw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EdgeSmootherTest {
  private static final int WIDTH = 200;
  private static final int HEIGHT = 120;

  @Test
  void aPixelBetweenTwoStairsIsTheSameWhereverThePictureIsCut() {
    int[] picture = new int[WIDTH * HEIGHT];
    // Upright stripes that change colour now and then make long stairs side by side.
    Random random = new Random(1);
    for (int at = 0; at < picture.length; at++) {
      int gray = 0xff000000 | (0x555555 * random.nextInt(4));
      picture[at] = at < WIDTH || random.nextInt(40) == 0 ? gray : picture[at - WIDTH];
    }
    int[] whole = smoothed(picture);
    for (int cut = 1; cut + EdgeSmoother.REACH < HEIGHT; cut++) {
      int[] part = smoothed(Arrays.copyOfRange(picture, cut * WIDTH, picture.length));
      assertThat(Arrays.copyOfRange(part, EdgeSmoother.REACH * WIDTH, part.length))
          .as("cut at row %d", cut)
          .isEqualTo(Arrays.copyOfRange(whole, (cut + EdgeSmoother.REACH) * WIDTH, whole.length));
    }
  }

  private static int[] smoothed(int[] picture) {
    int[] result = picture.clone();
    new EdgeSmoother().smooth(result, WIDTH, picture.length / WIDTH);
    return result;
  }
}
