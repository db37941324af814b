package dev.cartouche.knot.view;

import static dev.cartouche.knot.view.Furniture.CORNER;
import static dev.cartouche.knot.view.Furniture.RIM_WIDTH;

import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The round table under a board, with the board's shadow painted on. */
final class Table {
  enum Size {
    /** Runs off the window's sides and bottom, and ends just behind the board. */
    LARGE,
    /** Little wider than the board, which leaves the backdrop clear beside it. */
    SMALL
  }

  static final double HEIGHT = -0.26;

  private static final double TILE = 7.5;
  private static final Vec3 SHADEWARD = Vec3.of(0.5, 0, 0.3).unit();

  /** The board's shadow: pairs of distance from the rim and brightness. */
  private static final double[] SHADOW = {-0.1, 0.3, 0.05, 0.5, 0.18, 0.7, 0.36, 0.91, 0.6, 1};

  /** From the skirt up over the edge: triples of distance beyond the top, drop and brightness. */
  private static final double[] LIP = {0.14, 0.5, 0.5, 0.14, 0.08, 0.7, 0.07, 0.01, 1, 0, 0, 0.9};

  /** A point on the rim's outer edge, and the way out from it. */
  private record Edge(Vec3 point, Vec3 out) {}

  final Mesh mesh;
  private final double width;
  private final double depth;
  private final double radius;
  private final Vec3 center;

  /** For a board whose face, inside the rim, is this large. */
  Table(double width, double depth, Size size) {
    this.width = width;
    this.depth = depth;
    double across = width / 2 + RIM_WIDTH;
    double behind = depth / 2 + RIM_WIDTH;
    if (size == Size.SMALL) {
      radius = Math.hypot(across, behind) + 0.05;
      center = Vec3.ZERO;
    } else {
      radius = Math.max(1.1 * depth + 2.2, 2.2 * width);
      center = Vec3.of(0, 0, Math.sqrt(radius * radius - across * across) - behind - 0.25);
    }
    mesh = build();
  }

  /** How far down the window the backdrop shows beside the table. */
  double horizon(Lens lens, Rect window) {
    for (int degrees = 0; degrees <= 90; degrees += 2) {
      double x = radius * Math.sin(Math.toRadians(degrees));
      double z = center.z() - radius * Math.cos(Math.toRadians(degrees));
      Lens.Point left = lens.project(Vec3.of(-x, HEIGHT, z));
      if (left.x() < 0) {
        return Math.max(1, Math.min(window.height(), left.y()));
      }
    }
    return window.height();
  }

  /** Rings from the table's edge in to the rim. Nothing is drawn where the board would hide it. */
  private Mesh build() {
    List<Edge> edges = outline();
    MeshBuilder rings = new MeshBuilder();
    for (int ring = 0; ring < LIP.length; ring += 3) {
      for (Edge edge : edges) {
        vertex(rings, toward(edge.point(), radius + LIP[ring]), LIP[ring + 1], LIP[ring + 2]);
      }
    }
    for (int ring = SHADOW.length - 2; ring >= 0; ring -= 2) {
      for (Edge edge : edges) {
        double room = toward(edge.point(), radius).minus(edge.point()).length();
        double spread = Math.min(1.2 * room, 1 + 0.5 * edge.out().dot(SHADEWARD));
        vertex(
            rings, edge.point().plus(edge.out().times(SHADOW[ring] * spread)), 0, SHADOW[ring + 1]);
      }
    }
    return rings.sheet(LIP.length / 3 + SHADOW.length / 2, edges.size()).build();
  }

  /** Where the line from the board's middle through a point is this far from the table's. */
  private Vec3 toward(Vec3 point, double reach) {
    Vec3 way = point.unit();
    double along = way.dot(center);
    return way.times(along + Math.sqrt(along * along - center.dot(center) + reach * reach));
  }

  private static void vertex(MeshBuilder mesh, Vec3 place, double drop, double brightness) {
    mesh.color(Color.of(brightness, Math.pow(brightness, 1.12), Math.pow(brightness, 1.2)));
    mesh.vertex(
        Vec3.of(place.x(), HEIGHT - drop, place.z()), Vec3.UP, place.x() / TILE, place.z() / TILE);
  }

  /** Once round the rim's foot, anticlockwise from above, ending where it began. */
  private List<Edge> outline() {
    List<Edge> edges = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      for (int step = 0; step < 22; step++) {
        double angle = Math.PI / 2 * (corner + Math.min(step, 4) / 4.0);
        Vec3 out = Vec3.of(Math.sin(angle), 0, Math.cos(angle));
        Vec3 pivot = pivot(corner).mix(pivot((corner + 1) % 4), Math.max(0, step - 4) / 18.0);
        edges.add(new Edge(pivot.plus(out.times(CORNER + RIM_WIDTH)), out));
      }
    }
    edges.add(edges.get(0));
    return edges;
  }

  private Vec3 pivot(int corner) {
    double x = width / 2 - CORNER;
    double z = depth / 2 - CORNER;
    return Vec3.of(corner < 2 ? x : -x, 0, corner % 3 == 0 ? z : -z);
  }
}
