package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Ray;
import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.Random;

/** The table under a lens, sunlit in its middle, and the leaves in the window's corners. */
final class Clearing {
  private static final int CELLS = 14;
  private static final int FIREFLIES = 12;
  private static final double BLEED = 4;

  /** How much wider the grain is at the window's foot than at its top, which gives it depth. */
  private static final double SPREAD = 1.6;

  private static final double SKEW = 0.2;

  /**
   * A spray from a corner, from its faintest leaf to its boldest. Each has its stalk's distance
   * along the window's longer edge and its shorter one, its turn from the longer edge, and its
   * length.
   */
  private static final double[][] SPRAY = {
    {0.72, -0.06, 0.45, 0.4}, {-0.06, 0.5, 1.15, 0.38}, {0.2, 0.16, 0.62, 0.5},
    {0.42, -0.08, 0.6, 0.5}, {-0.08, 0.24, 0.95, 0.48}, {0.1, -0.1, 0.5, 0.58},
    {-0.12, -0.06, 0.95, 0.56}
  };

  private final Rack rack;
  private final Lens lens;
  private final Mesh table;
  private final Mesh leaves;

  Clearing(Viewpoint view) {
    rack = view.rack;
    lens = view.lens();
    table = table(view.window.inset(-BLEED), view.resting());
    leaves = foliage(view.window);
  }

  /** Opens a frame's scene, with the table and leaves in it. */
  Scene draw(Frame frame, Finishes finishes) {
    Scene scene = frame.scene(lens.camera(), rack.lighting(finishes.palette()));
    scene.add(table, finishes.table(), Transform.IDENTITY);
    finishes.leaf().ifPresent(leaf -> scene.add(leaves, leaf, Transform.IDENTITY));
    drawFireflies(frame, finishes.palette().fireflies());
    return scene;
  }

  /** They rest along the window's sides, clear of the tubes. */
  private static void drawFireflies(Frame frame, Color color) {
    Rect window = frame.window();
    Random random = new Random(4);
    for (int i = 0; i < FIREFLIES && color.alpha() > 0; i++) {
      double inward = 4 + random.nextDouble() * window.width() * 0.014;
      double x = i % 2 == 0 ? inward : window.width() - inward;
      double y = window.height() * (0.14 + 0.72 * (i + random.nextDouble()) / FIREFLIES);
      double size = 2.5 + 2.5 * random.nextDouble();
      Rect body = Rect.around(x, y, size, size);
      frame
          .canvas()
          .shadow(body.inset(-size), 2 * size, 3 * size, color.alpha(0.5 * color.alpha()));
      frame.canvas().box(body, size, color);
    }
  }

  /**
   * A grid laid out on the screen, so that it covers any window and no more. At rest the grain lies
   * the same way under every rack, so it does not jump from screen to screen.
   */
  private Mesh table(Rect window, Lens resting) {
    double tile = Math.sqrt(window.width() * window.height());
    MeshBuilder mesh = new MeshBuilder();
    Noise dapple = Noise.of(9, 6, 6);
    for (int row = 0; row <= CELLS; row++) {
      for (int column = 0; column <= CELLS; column++) {
        double u = (double) column / CELLS;
        double v = 1 - (double) row / CELLS;
        double shadow =
            0.4 * Ease.smooth(Math.hypot(u - 0.4, v - 0.42) / 0.8) + 0.05 * (1 + dapple.at(u, v));
        Vec3 point = onTable(window.x() + u * window.width(), window.y() + v * window.height());
        mesh.color(Color.of(1 - shadow, 1 - 1.06 * shadow, 1 - 1.1 * shadow));
        Lens.Point seen = resting.project(point);
        double down = seen.y() - window.centerY();
        double across = (seen.x() - window.centerX()) / Math.pow(SPREAD, down / window.height());
        mesh.vertex(
            point, Vec3.UP, down / (1.4 * tile) + 0.3, (across + SKEW * down) / tile + 0.13);
      }
    }
    return mesh.sheet(CELLS + 1, CELLS + 1).build();
  }

  private Vec3 onTable(double x, double y) {
    Ray ray = lens.ray(x, y);
    double distance = ray.origin().y() / Rack.TO_EYE.y();
    return ray.at(distance);
  }

  private Mesh foliage(Rect window) {
    double size =
        Math.min(
            0.42 * Math.min(window.width(), window.height()),
            0.25 * Math.max(window.width(), window.height()));
    MeshBuilder mesh = new MeshBuilder();
    Random random = new Random(2);
    for (int corner = 0; corner < 4; corner++) {
      double inward = corner % 2 == 0 ? 1 : -1;
      double downward = corner < 2 ? 1 : -1;
      boolean wide = Layout.isWide(window);
      for (int i = 0; i < SPRAY.length; i++) {
        double[] place = SPRAY[i];
        double x = (inward > 0 ? 0 : window.width()) + inward * size * place[wide ? 0 : 1];
        double y = (downward > 0 ? 0 : window.height()) + downward * size * place[wide ? 1 : 0];
        double turn =
            (wide ? place[2] : Math.PI / 2 - place[2]) + 0.3 * (random.nextDouble() - 0.5);
        double boldness = (double) i / (SPRAY.length - 1);
        double tone = 1 - 0.2 * boldness;
        mesh.color(
            Color.of(tone * (0.62 + 0.3 * random.nextDouble()), tone, tone)
                .alpha(0.42 + 0.26 * boldness));
        leaf(
            mesh,
            x,
            y,
            Math.atan2(downward * Math.sin(turn), inward * Math.cos(turn)),
            place[3] * size * (1.05 + 0.2 * random.nextDouble()));
      }
    }
    return mesh.build();
  }

  /** A leaf from its stalk, in dp. It lies just over the table, so that it never hides a tube. */
  private void leaf(MeshBuilder mesh, double x, double y, double angle, double length) {
    for (int v = 1; v >= 0; v--) {
      for (int u = 0; u <= 1; u++) {
        double along = (1 - v) * length;
        double aside = (u - 0.5) * 0.68 * length;
        Vec3 point =
            onTable(
                x + along * Math.cos(angle) - aside * Math.sin(angle),
                y + along * Math.sin(angle) + aside * Math.cos(angle));
        mesh.vertex(point.plus(Rack.TO_EYE.times(0.15)), Vec3.UP, u, v);
      }
    }
    mesh.sheet(2, 2);
  }
}
