package dev.cartouche.words.view;

import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.List;

/** Meshes that are rounded rectangles seen from above: tiles, slots and lines on the felt. */
final class Plates {
  /** A tile's height, as a share of its side. */
  static final double THICKNESS = 0.3;

  private static final int CORNER_STEPS = 5;
  private static final int AROUND = 4 * (CORNER_STEPS + 1) + 1;
  private static final double CORNER = 0.13;
  private static final double CHAMFER = 0.075;

  /** A shade under white, so that the edges that face the light outshine it. */
  private static final Color FACE = Color.rgb(0xf6f3ec);

  /** One contour: how far inside the edge it runs, its height, its slope from flat, its colour. */
  private record Ring(double inset, double height, double slope, Color color) {
    static Ring flat(double inset, double opacity) {
      return new Ring(inset, 0, 0, Color.WHITE.alpha(opacity));
    }
  }

  /** Tiles of side 1 about their middles, each with a grain of its own. */
  static final List<Mesh> TILES =
      List.of(tile(0.25, 0.25), tile(0.72, 0.73), tile(0.7, 0.27), tile(0.28, 0.75));

  /** A hollow of side 1, darkest at its walls. */
  static final Mesh SLOT =
      sweep(1, 1, CORNER, List.of(Ring.flat(0, 1), Ring.flat(0.1, 0.74), Ring.flat(0.5, 0.66)));

  /** A line just inside a square of side 1, which a tile covers. */
  static final Mesh RIM = line(1, 1, CORNER, 0.016, 0.009);

  /** The same for a small square, on which the finer line would break up. */
  static final Mesh BOLD_RIM = line(1, 1, CORNER, 0.03, 0.024);

  /** A bright edge round a square of side 1, whose light spreads both ways. */
  static final Mesh HALO =
      sweep(
          1,
          1,
          CORNER,
          List.of(
              Ring.flat(-0.16, 0),
              Ring.flat(-0.055, 0.4),
              Ring.flat(-0.045, 1),
              Ring.flat(0, 1),
              Ring.flat(0.01, 0.6),
              Ring.flat(0.13, 0.34),
              Ring.flat(0.5, 0.25)));

  private Plates() {}

  /** An area filled in, in dp. */
  static Mesh sheet(Rect area, double radius) {
    double middle = Math.min(area.width(), area.height()) / 2;
    return sweep(
        area.width(), area.height(), radius, List.of(Ring.flat(0, 1), Ring.flat(middle, 1)));
  }

  /** A thick line and a thin one round an area, in dp. */
  static Mesh border(Rect area, double scale) {
    double inset = Math.rint(4.5 * scale);
    Rect inner = area.inset(inset);
    return new MeshBuilder()
        .add(
            line(area.width(), area.height(), 16 * scale, Math.max(1.4, 1.7 * scale), 1),
            Transform.IDENTITY)
        .add(
            line(inner.width(), inner.height(), 16 * scale - inset, Math.max(1, 0.8 * scale), 1),
            Transform.IDENTITY)
        .build();
  }

  /** A line just inside a rounded rectangle. Its edges fade, so it is smooth on every tier. */
  private static Mesh line(
      double width, double depth, double radius, double thickness, double fade) {
    return sweep(
        width,
        depth,
        radius,
        List.of(
            Ring.flat(0, 0),
            Ring.flat(fade, 1),
            Ring.flat(thickness, 1),
            Ring.flat(thickness + fade, 0)));
  }

  private static Mesh tile(double u, double v) {
    double top = THICKNESS / 2;
    double wall = Math.PI / 2;
    Color side = Color.rgb(0xe2cba6);
    Color edge = Color.rgb(0xfff6e6);
    List<Ring> rings =
        List.of(
            new Ring(0.5, -top, Math.PI, edge),
            new Ring(CHAMFER, -top, Math.PI, edge),
            new Ring(0, CHAMFER - top, wall, side),
            new Ring(0, top - CHAMFER, wall, side),
            new Ring(0, top - CHAMFER, 1.0, side),
            new Ring(0.25 * CHAMFER, top - 0.7 * CHAMFER, 0.8, edge),
            new Ring(CHAMFER, top, 0.7, Color.WHITE),
            new Ring(CHAMFER, top, 0.07, FACE),
            new Ring(0.5, top, 0, FACE));
    return sweep(1, 1, CORNER, rings, u, v);
  }

  private static Mesh sweep(double width, double depth, double radius, List<Ring> rings) {
    return sweep(width, depth, radius, rings, 0, 0);
  }

  /** Joins rings, given from the outside in, with the texture centred on a place and along z. */
  private static Mesh sweep(
      double width, double depth, double radius, List<Ring> rings, double u, double v) {
    MeshBuilder mesh = new MeshBuilder();
    for (Ring ring : rings) {
      double bend = Math.max(0, radius - ring.inset());
      double reachX = width / 2 - ring.inset() - bend;
      double reachZ = depth / 2 - ring.inset() - bend;
      double lean = Math.sin(ring.slope());
      mesh.color(ring.color());
      for (int i = 0; i < AROUND; i++) {
        int corner = i / (CORNER_STEPS + 1) % 4;
        double angle = (corner + (double) (i % (CORNER_STEPS + 1)) / CORNER_STEPS) * Math.PI / 2;
        double outX = Math.cos(angle);
        double outZ = -Math.sin(angle);
        double x = (corner == 0 || corner == 3 ? reachX : -reachX) + bend * outX;
        double z = (corner < 2 ? -reachZ : reachZ) + bend * outZ;
        mesh.vertex(
            Vec3.of(x, ring.height(), z),
            Vec3.of(lean * outX, Math.cos(ring.slope()), lean * outZ),
            u + 0.42 * z,
            v + 0.42 * x);
      }
    }
    return mesh.sheet(rings.size(), AROUND).build();
  }
}
