package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.cartouche.render.Quality;
import dev.cartouche.render.Screenshot;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Path2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PathTest extends GlTestBase {
  private static final Path2D OUTER =
      Path2D.from(20, 20).lineTo(180, 20).lineTo(180, 180).lineTo(20, 180).close();

  @ParameterizedTest
  @EnumSource(names = {"LOW", "MEDIUM", "HIGH"})
  void aReversedInnerContourMakesAHoleAndOneThatRunsTheSameWayDoesNot(Quality quality) {
    renderer.quality(quality);
    Path2D reversed = OUTER.moveTo(60, 60).lineTo(60, 140).lineTo(140, 140).lineTo(140, 60).close();
    Path2D same = OUTER.moveTo(60, 60).lineTo(140, 60).lineTo(140, 140).lineTo(60, 140).close();
    Screenshot holed = canvas(canvas -> canvas.fill(reversed, RED));
    assertPixel(holed, 100, 100, Color.BLACK);
    assertThat(count(holed, 100, red -> red == 255)).isEqualTo(80);
    Screenshot whole = canvas(canvas -> canvas.fill(same, RED.alpha(0.6)));
    assertThat(count(whole, 100, red -> red == 153)).isEqualTo(160);
  }

  @ParameterizedTest
  @EnumSource(names = {"LOW", "MEDIUM", "HIGH"})
  void anEdgeShadesEachPixelByHowMuchItCoversOnEveryTier(Quality quality) {
    renderer.quality(quality);
    Path2D wedge = Path2D.from(0, 100).lineTo(200, 101).lineTo(200, 150).lineTo(0, 150);
    Screenshot filled = canvas(canvas -> canvas.fill(wedge, RED));
    Screenshot stroked =
        canvas(canvas -> canvas.stroke(Path2D.from(0, 105).lineTo(200, 106), 10, RED));
    for (int x = 0; x < SIZE; x++) {
      double covered = 255 * (1 - (x + 0.5) / SIZE);
      assertThat((double) red(filled, x, 100)).isCloseTo(covered, within(2.0));
      assertThat((double) red(stroked, x, 100)).isCloseTo(covered, within(2.0));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void randomCurvesCoverWhatJava2dSaysTheyDo(int seed) {
    Random random = new Random(seed);
    float[] p = new float[16];
    for (int i = 0; i < p.length; i++) {
      p[i] = random.nextInt(-60, 260);
    }
    Path2D path = Path2D.of("MCLCZ", p);
    var shape = new java.awt.geom.Path2D.Float();
    shape.moveTo(p[0], p[1]);
    shape.curveTo(p[2], p[3], p[4], p[5], p[6], p[7]);
    shape.lineTo(p[8], p[9]);
    shape.curveTo(p[10], p[11], p[12], p[13], p[14], p[15]);
    shape.closePath();
    assertCovers(canvas(canvas -> canvas.fill(path, RED)), shape);
    var flat = new java.awt.geom.Path2D.Float();
    flat.append(shape.getPathIterator(null, 0.05), false);

    Screenshot stroked = canvas(canvas -> canvas.stroke(path, 12 * seed, RED));
    for (int i = 0; i < 400; i++) {
      int x = random.nextInt(SIZE);
      int y = random.nextInt(SIZE);
      double inside = 6 * seed - distance(flat, x + 0.5, y + 0.5);
      assertThat(red(stroked, x, y) / 255.0)
          .as("at %d, %d", x, y)
          .isCloseTo(Math.max(0, Math.min(1, inside + 0.5)), within(0.15));
    }
  }

  @Test
  void aPathIsRightAfterMoreMasksThanAreKept() {
    Screenshot before = canvas(canvas -> canvas.stroke(OUTER, 7, RED));
    Screenshot after =
        canvas(
            canvas -> {
              canvas.stroke(OUTER, 7, RED);
              for (int i = 0; i < 100; i++) {
                canvas.stroke(OUTER, 20 + i / 10.0, Color.CLEAR);
              }
            });
    assertThat(largestDifference(before, after)).isZero();
    assertThat(largestDifference(before, canvas(canvas -> canvas.stroke(OUTER, 7, RED)))).isZero();
  }

  @Test
  void aRunOfPathsIsOneCall() {
    canvas(
        canvas -> {
          for (int i = 0; i < 70; i++) {
            canvas.translate(i, i).scale(0.1).fill(OUTER, RED);
          }
        });
    assertThat(renderer.statistics().drawCalls()).isEqualTo(1);
  }

  private static void assertCovers(Screenshot shot, Shape shape) {
    int wrong = 0;
    int inside = 0;
    for (int y = 0; y < SIZE; y += 3) {
      for (int x = 0; x < SIZE; x += 3) {
        int red = red(shot, x, y);
        inside += red == 255 ? 1 : 0;
        boolean covered = shape.contains(x + 0.5, y + 0.5);
        wrong += (covered ? red < 64 : red > 191) ? 1 : 0;
      }
    }
    assertThat(inside).isPositive();
    assertThat(wrong).as("pixels, as where the path crosses itself").isLessThanOrEqualTo(3);
  }

  private static double distance(Shape flat, double x, double y) {
    double least = Double.MAX_VALUE;
    double[] from = new double[6];
    double[] start = new double[6];
    for (PathIterator steps = flat.getPathIterator(null); !steps.isDone(); steps.next()) {
      double[] to = start.clone();
      if (steps.currentSegment(to) == PathIterator.SEG_MOVETO) {
        start = to;
      } else {
        least = Math.min(least, Line2D.ptSegDist(from[0], from[1], to[0], to[1], x, y));
      }
      from = to;
    }
    return least;
  }
}
