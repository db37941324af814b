package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Ray;
import dev.cartouche.kit.texture.Noise;
import dev.cartouche.kit.ui.Layout;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Lighting;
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

  /** The grain's tile, in world units. It is longer than wide, as the table is seen at a slant. */
  private static final double TILE_ACROSS = 13;

  private static final double TILE_ALONG = 52;
  private static final double SKEW = 0.07;

  /** A spray from a corner: triples of distance along its twig, turn from the twig, and size. */
  private static final double[] SPRAY = {
    -0.08, -0.85, 0.7, -0.06, 0.8, 0.72, 0.1, -0.1, 0.6, 0.24, -0.75, 0.46, 0.28, 0.66, 0.48, 0.46,
    -0.02, 0.46
  };

  private static final Color SHADOW = Color.argb(0x66101400);

  private final Lens lens;
  private final Mesh table;
  private final Mesh leaves;

  Clearing(Lens lens, Rect window) {
    this.lens = lens;
    table = table(window.inset(-BLEED));
    leaves = foliage(window);
  }

  /** Opens a frame's scene, with the table and leaves in it. */
  Scene draw(Frame frame, Lighting lighting, Finishes finishes) {
    Scene scene = frame.scene(lens.camera(), lighting);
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
      double inward =
          6 + random.nextDouble() * window.width() * (Layout.isWide(window) ? 0.12 : 0.04);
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

  /** A grid laid out on the screen, so that it covers any window and no more. */
  private Mesh table(Rect window) {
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
        mesh.vertex(
            point,
            Vec3.UP,
            point.z() / TILE_ALONG + 0.3,
            (point.x() + SKEW * point.z()) / TILE_ACROSS + 0.13);
      }
    }
    return mesh.sheet(CELLS + 1, CELLS + 1).build();
  }

  /** Above the horizon, which only a needle of a window reaches, the table stays just under it. */
  private Vec3 onTable(double x, double y) {
    Ray ray = lens.ray(x, y);
    double distance = ray.origin().y() / Math.max(0.03, -ray.direction().y());
    return ray.at(distance);
  }

  private Mesh foliage(Rect window) {
    double size = Math.min(0.45 * window.width(), 0.4 * window.height());
    MeshBuilder mesh = new MeshBuilder();
    Random random = new Random(2);
    for (int corner = 0; corner < 4; corner++) {
      double inward = corner % 2 == 0 ? 1 : -1;
      double downward = corner < 2 ? 1 : -1;
      double twig = Math.atan2(downward * (Layout.isWide(window) ? 0.8 : 1.9), inward);
      for (int i = 0; i < SPRAY.length; i += 3) {
        double reach = SPRAY[i] * size;
        double x = (inward > 0 ? 0 : window.width()) + reach * Math.cos(twig);
        double y = (downward > 0 ? 0 : window.height()) + reach * Math.sin(twig);
        double angle = twig + SPRAY[i + 1] + 0.2 * (random.nextDouble() - 0.5);
        double length = SPRAY[i + 2] * size * (0.9 + 0.2 * random.nextDouble());
        leaf(mesh.color(SHADOW), x + 0.035 * size, y + 0.05 * size, angle, 1.1 * length, 0.5);
        double tone = 0.68 + 0.3 * i / SPRAY.length + 0.06 * random.nextDouble();
        mesh.color(Color.of(tone * (0.72 + 0.28 * random.nextDouble()), tone, tone));
        leaf(mesh, x, y, angle, length, 0);
      }
    }
    return mesh.build();
  }

  /** A leaf from its stalk, in dp. It lies just over the table, so that it never hides a tube. */
  private void leaf(
      MeshBuilder mesh, double x, double y, double angle, double length, double firstU) {
    Vec3 eye = lens.camera().eye();
    for (int v = 1; v >= 0; v--) {
      for (int u = 0; u <= 1; u++) {
        double along = (1 - v) * length;
        double aside = (u - 0.5) * 0.68 * length;
        Vec3 point =
            onTable(
                x + along * Math.cos(angle) - aside * Math.sin(angle),
                y + along * Math.sin(angle) + aside * Math.cos(angle));
        mesh.vertex(point.mix(eye, 0.05 / eye.y()), Vec3.UP, firstU + 0.5 * u, v);
      }
    }
    mesh.sheet(2, 2);
  }
}
