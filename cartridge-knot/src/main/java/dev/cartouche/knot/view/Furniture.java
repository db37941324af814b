package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Camera;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Frame;
import dev.cartouche.spi.Lighting;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/** A bare board with a rim, and the table, backdrop and light round it. */
final class Furniture {
  static final double RIM_WIDTH = 0.27;

  /** The radius of the corners inside the rim. */
  static final double CORNER = 0.24;

  private static final Vec3 SUN = Vec3.of(-0.5, 1, 0.12);
  private static final double BOARD_TILE = 7;

  /** The rim's profile, from its foot outside, at CORNER + RIM_WIDTH, over to the board's face. */
  private static final double[] MOLDING = {
    0.47,
    Table.HEIGHT,
    0.51,
    -0.2,
    0.51,
    0.09,
    0.485,
    0.15,
    0.425,
    0.18,
    0.315,
    0.18,
    0.26,
    0.15,
    CORNER,
    0.1,
    CORNER,
    0
  };

  private final double width;
  private final double depth;

  private final Mesh face;
  private final Mesh rim;
  private final Table table;

  /** Round a board whose face, inside the rim, is this large. */
  Furniture(double width, double depth, Table.Size size) {
    this.width = width;
    this.depth = depth;
    face = face();
    rim = Shapes.frame(width - 2 * CORNER, depth - 2 * CORNER, 7, 1 / BOARD_TILE, MOLDING);
    table = new Table(width, depth, size);
  }

  private Lighting lighting(Palette palette) {
    return Lighting.daylight()
        .sun(SUN, palette.named("light.sun", 0xfff3e0), 0.62)
        .hemisphere(palette.named("light.sky", 0xc4bfc0), palette.named("light.ground", 0xb59a82))
        .shadows(Vec3.ZERO, Math.hypot(width, depth) / 2 + 0.4, 0.07);
  }

  /** Opens the frame's scene and furnishes it. */
  Scene draw(Frame frame, Camera camera, Surfaces surfaces) {
    frame.backdrop(surfaces.palette().backdropBottom(), surfaces.palette().backdropBottom());
    Scene scene = frame.scene(camera, lighting(surfaces.palette()));
    Lens lens = Lens.of(camera, frame.window());
    surfaces.fade().draw(scene, lens, frame.window(), table.horizon(lens, frame.window()));
    Stardust.draw(scene, lens, surfaces.palette().stars());
    scene.add(rim, surfaces.rim(), Transform.IDENTITY);
    scene.add(face, surfaces.board(), Transform.IDENTITY);
    scene.add(table.mesh, surfaces.table(), Transform.IDENTITY);
    return scene;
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
}
