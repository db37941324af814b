package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The room: its backdrop and light, a round table, and a bare board with a rim. */
final class Furniture {
  static final double RIM_WIDTH = 0.27;

  private static final Vec3 SUN = Vec3.of(-0.5, 1, 0.12);
  private static final double TABLE_HEIGHT = -0.26;
  private static final double CORNER = 0.24;
  private static final double BOARD_TILE = 7;
  private static final double TABLE_TILE = 7.5;

  /** The board's shadow on the table: pairs of distance from the rim and brightness. */
  private static final double[] SHADOW = {-0.1, 0.3, 0.05, 0.5, 0.18, 0.7, 0.36, 0.91, 0.6, 1};

  /** A point on the rim's outer edge, and the way out from it. */
  private record Edge(Vec3 point, Vec3 out) {}

  private final double width;
  private final double depth;

  // Of the table's top.
  private final double radius;
  private final Vec3 center;

  private final Mesh face;
  private final Mesh rim;
  private final Mesh table;
  private final Lighting lighting;

  /** Round a board whose face, inside the rim, is this large. */
  Furniture(double width, double depth) {
    this.width = width;
    this.depth = depth;
    face = face();
    double outer = CORNER + RIM_WIDTH;
    rim =
        Shapes.frame(
            width - 2 * CORNER,
            depth - 2 * CORNER,
            5,
            1 / BOARD_TILE,
            outer - 0.04,
            TABLE_HEIGHT,
            outer,
            TABLE_HEIGHT + 0.06,
            outer,
            0.09,
            outer - 0.025,
            0.15,
            outer - 0.085,
            0.18,
            CORNER + 0.075,
            0.18,
            CORNER + 0.02,
            0.15,
            CORNER,
            0.1,
            CORNER,
            0);
    radius = 1.1 * Math.max(width, depth) + 2.2;
    double half = width / 2 + RIM_WIDTH + 0.3;
    double behind = depth / 2 + RIM_WIDTH + 0.5;
    center = Vec3.of(0, 0, Math.sqrt(radius * radius - half * half) - behind);
    table = table();
    lighting =
        Lighting.daylight()
            .sun(SUN, Color.rgb(0xfff3e0), 0.62)
            .hemisphere(Color.rgb(0xc4bfc0), Color.rgb(0xb59a82))
            .shadows(Vec3.ZERO, Math.hypot(width, depth) / 2 + 0.4, 0.07);
  }

  /** Opens the frame's scene and furnishes it. */
  Scene draw(Frame frame, Camera camera, Surfaces surfaces) {
    frame.backdrop(surfaces.palette().backdropBottom(), surfaces.palette().backdropBottom());
    Scene scene = frame.scene(camera, lighting);
    Lens lens = new Lens(camera, frame.window());
    surfaces.fade().draw(scene, lens, frame.window(), horizon(lens, frame.window()));
    scene.add(rim, surfaces.rim(), Transform.IDENTITY);
    scene.add(face, surfaces.board(), Transform.IDENTITY);
    scene.add(table, surfaces.table(), Transform.IDENTITY);
    return scene;
  }

  /** How far down the window the table's edge leaves it, below which no backdrop shows. */
  private double horizon(Lens lens, Rect window) {
    double y = 0;
    for (int degrees = 0; degrees <= 90; degrees += 2) {
      double angle = Math.toRadians(degrees);
      Vec3 edge =
          center.plus(Vec3.of(radius * Math.sin(angle), TABLE_HEIGHT, -radius * Math.cos(angle)));
      Lens.Point right = lens.project(edge);
      y = right.y();
      if (right.x() > window.right()) {
        break;
      }
    }
    return Math.max(1, Math.min(window.height(), y));
  }

  /** The board's face, a little darker where it meets the rim. */
  private Mesh face() {
    double[] across = {-width / 2, 0.3 - width / 2, width / 2 - 0.3, width / 2};
    double[] away = {depth / 2, depth / 2 - 0.3, 0.3 - depth / 2, -depth / 2};
    MeshBuilder mesh = new MeshBuilder();
    for (int row = 0; row < 4; row++) {
      for (int column = 0; column < 4; column++) {
        boolean outermost = row % 3 == 0 || column % 3 == 0;
        double x = across[column];
        double z = away[row];
        mesh.color(outermost ? Color.rgb(0xe6d9ca) : Color.WHITE);
        mesh.vertex(Vec3.of(x, 0, z), Vec3.UP, z / BOARD_TILE, 0.5 + x / BOARD_TILE);
      }
    }
    return mesh.sheet(4, 4).build();
  }

  /** Rings from the table's edge in to the rim. Nothing is drawn where the board would hide it. */
  private Mesh table() {

    List<Edge> edges = outline();
    MeshBuilder mesh = new MeshBuilder();
    // Distance beyond the top, drop and brightness, from the skirt up over the rounded lip.
    double[] lip = {0.16, 0.5, 0.5, 0.16, 0.08, 0.72, 0.08, 0.01, 1, 0, 0, 0.86};
    for (int ring = 0; ring < lip.length; ring += 3) {
      for (Edge edge : edges) {
        Vec3 way = edge.point().unit();
        double along = way.dot(center);
        double reach = radius + lip[ring];
        double distance = along + Math.sqrt(along * along - center.dot(center) + reach * reach);
        tableVertex(mesh, way.times(distance), lip[ring + 1], lip[ring + 2]);
      }
    }
    Vec3 shadeward = Vec3.of(-SUN.x(), 0, 0.3).unit();
    for (int ring = SHADOW.length - 2; ring >= 0; ring -= 2) {
      for (Edge edge : edges) {
        double reach = SHADOW[ring] * (1 + 0.5 * edge.out().dot(shadeward));
        tableVertex(mesh, edge.point().plus(edge.out().times(reach)), 0, SHADOW[ring + 1]);
      }
    }
    return mesh.sheet(lip.length / 3 + SHADOW.length / 2, edges.size()).build();
  }

  private static void tableVertex(MeshBuilder mesh, Vec3 place, double drop, double brightness) {
    mesh.color(Color.of(brightness, Math.pow(brightness, 1.12), Math.pow(brightness, 1.2)));
    mesh.vertex(
        Vec3.of(place.x(), TABLE_HEIGHT - drop, place.z()),
        Vec3.UP,
        place.x() / TABLE_TILE,
        place.z() / TABLE_TILE);
  }

  /** Once round the rim's foot, anticlockwise from above, ending where it began. */
  private List<Edge> outline() {
    List<Edge> edges = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      for (int step = 0; step < 16; step++) {
        double angle = Math.PI / 2 * (corner + Math.min(step, 3) / 3.0);
        Vec3 out = Vec3.of(Math.sin(angle), 0, Math.cos(angle));
        Vec3 pivot = pivot(corner).mix(pivot((corner + 1) % 4), Math.max(0, step - 3) / 13.0);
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
