package dev.cartouche.nonogram.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.List;

/** The few shapes that every grid is made of. Each stands on the floor, a cell across or less. */
final class Meshes {
  static final double CUBE_HEIGHT = 0.52;

  /**
   * Fourteen triangles: the back and left never face the camera. The top is toned down, so that the
   * bevels which face the light can be brighter than it.
   */
  static final Mesh CUBE = cube(0.455, 0.075, 0.76, 0.9, 0.86, 1, 1);

  /** The same with its top in full colour, to match the clues, and its bevels in shade. */
  static final Mesh INK_CUBE = cube(0.455, 0.06, 1, 0.8, 0.76, 0.92, 0.92);

  /** Six triangles, for cubes that are tiny or have merged. */
  static final Mesh BLOCK = cube(0.5, 0, 1);

  static final Mesh CROSS = cross();
  static final Mesh PENCIL_MARK =
      new MeshBuilder()
          .add(Shapes.plane(0.3, 0.3), Transform.IDENTITY.rotateY(Math.PI / 4))
          .build();

  static final Mesh SQUARE = Shapes.plane(1, 1);
  static final Mesh CUBE_SHADOW = shadow(0.72, 0.72, 0.2);

  private static final int PLATE_PIXELS = 128;

  private Meshes() {}

  /** A patch of plates, from its corner. */
  static Mesh plates(int across, int down) {
    MeshBuilder mesh = new MeshBuilder();
    int first = mesh.vertex(Vec3.of(0, 0, down), Vec3.UP, 0, down);
    mesh.vertex(Vec3.of(across, 0, down), Vec3.UP, across, down);
    mesh.vertex(Vec3.of(across, 0, 0), Vec3.UP, across, 0);
    mesh.vertex(Vec3.ZERO, Vec3.UP, 0, 0);
    return mesh.quad(first, first + 1, first + 2, first + 3).build();
  }

  /** One plate, in the shade of its upper and left walls. */
  static Image plate() {
    int[] pixels = new int[PLATE_PIXELS * PLATE_PIXELS];
    Color bed = Color.rgb(0xe2e5eb);
    Color shade = Color.rgb(0xa3adc0);
    for (int i = 0; i < pixels.length; i++) {
      int row = i / PLATE_PIXELS;
      double x = (i % PLATE_PIXELS + 0.5) / PLATE_PIXELS - 0.5;
      double y = (row + 0.5) / PLATE_PIXELS - 0.5;
      double wall = Ease.smooth(0.75 + outsidePlate(x - 0.025, y - 0.05) / 0.07);
      double edge = Ease.clamp(1 + outsidePlate(x, y) / 0.035);
      Color inside = bed.mix(shade, Math.max(0.75 * wall, 0.5 * edge));
      pixels[i] = inside.mix(Color.WHITE, 0.5 + outsidePlate(x, y) * PLATE_PIXELS).argb();
    }
    return Image.of(PLATE_PIXELS, PLATE_PIXELS, pixels);
  }

  /** A rectangle whose edge fades away. */
  static Mesh shadow(double width, double depth, double blur) {
    int steps = 12;
    MeshBuilder mesh = new MeshBuilder();
    for (int i = 0; i < steps; i++) {
      int corner = i / 3;
      double angle = (corner + i % 3 / 2.0) * Math.PI / 2;
      Vec3 inner =
          Vec3.of(corner % 3 == 0 ? width / 2 : -width / 2, 0, corner < 2 ? -depth / 2 : depth / 2);
      Vec3 outwards = Vec3.of(Math.cos(angle), 0, -Math.sin(angle)).times(blur);
      mesh.color(Color.WHITE).vertex(inner, Vec3.UP, 0, 0);
      mesh.color(Color.WHITE.alpha(0)).vertex(inner.plus(outwards), Vec3.UP, 0, 0);
    }
    for (int i = 0; i < steps; i++) {
      int next = (i + 1) % steps;
      mesh.quad(2 * i, 2 * i + 1, 2 * next + 1, 2 * next);
    }
    return mesh.quad(0, 6, 12, 18).build();
  }

  /** Adds a flat face, from its corners anticlockwise. */
  static void face(MeshBuilder mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    Vec3 normal = c.minus(a).cross(d.minus(b)).unit();
    int first = mesh.vertexCount();
    for (Vec3 corner : List.of(a, b, c, d)) {
      mesh.vertex(corner, normal, 0, 0);
    }
    mesh.quad(first, first + 1, first + 2, first + 3);
  }

  private static Mesh cube(double half, double bevel, double topTone, double... bevelTones) {
    MeshBuilder mesh = new MeshBuilder().color(Color.of(topTone, topTone, topTone));
    double top = half - bevel;
    double shoulder = CUBE_HEIGHT - bevel;
    face(
        mesh,
        corner(0, top, CUBE_HEIGHT),
        corner(1, top, CUBE_HEIGHT),
        corner(2, top, CUBE_HEIGHT),
        corner(3, top, CUBE_HEIGHT));
    for (int side = 0; side < 4; side++) {
      Vec3 from = corner(side, half, shoulder);
      Vec3 to = corner(side + 1, half, shoulder);
      if (bevel > 0) {
        mesh.color(Color.of(bevelTones[side], bevelTones[side], bevelTones[side]));
        face(mesh, from, to, corner(side + 1, top, CUBE_HEIGHT), corner(side, top, CUBE_HEIGHT));
      }
      if (side < 2) {
        mesh.color(Color.of(0.62, 0.62, 0.66));
        face(mesh, corner(side, half, 0), corner(side + 1, half, 0), to, from);
      }
    }
    return mesh.build();
  }

  /** Anticlockwise from the near left. */
  private static Vec3 corner(int index, double half, double y) {
    int turn = index % 4;
    return Vec3.of(turn == 0 || turn == 3 ? -half : half, y, turn < 2 ? half : -half);
  }

  private static Mesh cross() {
    MeshBuilder mesh = new MeshBuilder();
    Mesh bar = Shapes.plane(0.72, 0.125);
    mesh.add(bar, Transform.IDENTITY.rotateY(Math.PI / 4));
    return mesh.add(bar, Transform.IDENTITY.rotateY(-Math.PI / 4)).build();
  }

  /** The distance from the edge of a plate, which is negative on it. */
  private static double outsidePlate(double x, double y) {
    double radius = 0.11;
    double dx = Math.abs(x) - (0.455 - radius);
    double dy = Math.abs(y) - (0.455 - radius);
    return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(Math.max(dx, dy), 0) - radius;
  }
}
