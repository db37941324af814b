package dev.cartouche.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.cartouche.core.frame.Drawing;
import dev.cartouche.core.frame.Recorder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.render.Quality;
import dev.cartouche.render.Renderer;
import dev.cartouche.render.Screenshot;
import dev.cartouche.render.gl.Area;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Canvas;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/** A renderer on a context with no window, and ways to ask what it drew. */
abstract class GlTestBase {
  static final int SIZE = 200;
  static final Color RED = Color.rgb(0xff0000);
  static final Color GREEN = Color.rgb(0x00ff00);
  static final Color BLUE = Color.rgb(0x0000ff);
  static final Color GRAY = Color.rgb(0x808080);

  /** Looks along -z at 20 by 20 units, so that x, y lands on pixel 100 + 10x, 100 - 10y. */
  static final Camera FRONT = Camera.orthographic(Vec3.of(0, 0, 20), Vec3.ZERO, 20);

  /** A square of side 2 that faces that camera, with a texture upright on it. */
  static final Mesh SQUARE =
      Mesh.of(
              new float[] {-1, 1, 0, -1, -1, 0, 1, -1, 0, 1, 1, 0},
              new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
              new int[] {0, 1, 2, 0, 2, 3})
          .uvs(new float[] {0, 0, 0, 1, 1, 1, 1, 0});

  static final Camera ABOVE = Camera.perspective(Vec3.of(0, 14, 10), Vec3.ZERO, 45);
  static final Lighting SUNNY = Lighting.daylight().shadows(Vec3.ZERO, 9, 0.3);
  static final Mesh CUBE = Shapes.box(1, 1, 1);
  static final Mesh BALL = Shapes.sphere(1, 32);

  static Renderer renderer;
  static GlSurface surface;

  @BeforeAll
  static void open() {
    try {
      surface = GlSurface.offscreen();
    } catch (GraphicsException e) {
      if (Boolean.getBoolean("cartouche.requireGl")) {
        throw e;
      }
      abort(e.getMessage());
    }
    renderer = surface.renderer(Quality.LOW);
  }

  @AfterAll
  static void close() {
    if (surface != null) {
      renderer.close();
      surface.close();
      surface = null;
    }
  }

  @BeforeEach
  void startAfresh() {
    renderer.quality(Quality.LOW);
    // Another size drops the last test's scene, which would otherwise be drawn over in part.
    renderer.capture(List.of(), 1, 1);
  }

  static Drawing drawing(Consumer<Frame> painter) {
    Recorder recorder = new Recorder(Rect.of(0, 0, SIZE, SIZE));
    painter.accept(recorder);
    return recorder.finish();
  }

  static Screenshot shot(Drawing... layers) {
    Screenshot shot = renderer.capture(List.of(layers), SIZE, SIZE);
    assertThat(renderer.troubles()).isEmpty();
    return shot;
  }

  static Screenshot frame(Consumer<Frame> painter) {
    return shot(drawing(painter));
  }

  static Screenshot canvas(Consumer<Canvas> painter) {
    return frame(frame -> painter.accept(frame.canvas()));
  }

  static Screenshot scene(Lighting lighting, Consumer<Scene> painter) {
    return frame(frame -> painter.accept(frame.scene(FRONT, lighting)));
  }

  static Screenshot scene(Consumer<Scene> painter) {
    return scene(Lighting.daylight(), painter);
  }

  static Material unlit(Color color) {
    return Material.of(color).lit(false);
  }

  static Transform square(double z, double halfSide) {
    return Transform.at(0, 0, z).scale(halfSide);
  }

  static int red(Screenshot shot, int x, int y) {
    return shot.argb(x, y) >> 16 & 0xff;
  }

  static int difference(int first, int second) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      most = Math.max(most, Math.abs((first >> shift & 0xff) - (second >> shift & 0xff)));
    }
    return most;
  }

  static int largestDifference(Screenshot first, Screenshot second) {
    int worst = 0;
    for (int i = 0; i < SIZE * SIZE; i++) {
      worst =
          Math.max(
              worst, difference(first.argb(i % SIZE, i / SIZE), second.argb(i % SIZE, i / SIZE)));
    }
    return worst;
  }

  static void assertPixel(Screenshot shot, int x, int y, Color expected) {
    assertThat(difference(shot.argb(x, y), expected.argb()))
        .as("%s at %d, %d, against %s", Color.argb(shot.argb(x, y)), x, y, expected)
        .isLessThanOrEqualTo(3);
  }

  /** How many pixels of a row have a red that passes a test. */
  static int count(Screenshot shot, int y, IntPredicate test) {
    int count = 0;
    for (int x = 0; x < shot.width(); x++) {
      count += test.test(red(shot, x, y)) ? 1 : 0;
    }
    return count;
  }

  /** The box round all that is more than half red. */
  static Rect ink(Screenshot shot) {
    Area found = Area.NONE;
    for (int y = 0; y < shot.height(); y++) {
      for (int x = 0; x < shot.width(); x++) {
        found = red(shot, x, y) > 127 ? found.union(new Area(x, y, x + 1, y + 1)) : found;
      }
    }
    return Rect.of(found.left(), found.bottom(), found.width(), found.height());
  }

  /** Sixteen pixels a side, in four plain quarters from the top left. */
  static Image quarters(Color... colors) {
    int[] pixels = new int[256];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = colors[i / 128 * 2 + i % 16 / 8].argb();
    }
    return Image.of(16, 16, pixels);
  }

  static Image plain(int rgb) {
    return Image.of(1, 1, new int[] {0xff000000 | rgb});
  }
}
