package dev.cartouche.template;

import dev.cartouche.kit.motion.Spring;
import dev.cartouche.kit.scene.Box3;
import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.kit.ui.Ui;
import dev.cartouche.spi.*;
import java.util.List;
import java.util.stream.Stream;

/** The board in 3D. It follows the rules' state, and decides nothing. */
final class Table {
  private static final Mesh TRAY = Shapes.roundedBox(4.7, 0.4, 4.7, 0.18, 2);
  private static final Mesh RIM =
      Shapes.frame(4.2, 4.2, 5, 1, 0.42, -0.45, 0.42, -0.05, 0.36, 0.06, 0.24, 0.06, 0.18, -0.15);
  private static final Mesh FACE = Shapes.roundedBox(0.88, 0.2, 0.88, 0.1, 2);
  private static final Mesh PEARL = Shapes.sphere(0.19, 16);
  private static final Mesh CURSOR = Shapes.torus(0.33, 0.04, 24, 6);
  private static final Camera CAMERA = Camera.perspective(Vec3.of(0, 11, 6.5), Vec3.ZERO, 32);
  private static final Lighting LIGHT = Lighting.daylight().shadows(Vec3.ZERO, 3.6, 0.12);

  private final List<Spring> turns =
      Stream.generate(() -> new Spring(0, 2.2, 0.75)).limit(Board.TILES).toList();

  void tick(Board board) {
    for (int tile = 0; tile < Board.TILES; tile++) {
      turns.get(tile).to(board.isGold(tile) ? 0 : Math.PI);
      turns.get(tile).tick();
    }
  }

  void draw(Frame frame, Ui ui, Rect area, Board board, int cursor, String tileLabel) {
    Lens lens = Lens.fit(CAMERA, Box3.around(Vec3.of(0, -0.2, 0), 5, 0.6, 5), area);
    Scene scene = frame.scene(lens.camera(), LIGHT);
    Material gold = paint(ui, "gold", 0xffb627).roughness(0.35);
    Material dark = paint(ui, "dark", 0x5560d6).roughness(0.45);
    Material pearl = paint(ui, "pearl", 0xfff6e0).roughness(0.2);
    scene.add(TRAY, paint(ui, "tray", 0x2b2560).roughness(0.9), Transform.at(0, -0.35, 0));
    scene.add(RIM, paint(ui, "rim", 0xffe2bf), Transform.IDENTITY);
    for (int tile = 0; tile < Board.TILES; tile++) {
      double turn = turns.get(tile).value();
      Vec3 home = Vec3.of(tile % Board.SIDE - 1.5, 0, Math.floorDiv(tile, Board.SIDE) - 1.5);
      Transform place = Transform.at(home).translate(0, Math.abs(Math.sin(turn)) / 2, 0);
      scene.add(FACE, gold, place.rotateX(turn).translate(0, 0.05, 0));
      scene.add(FACE, dark, place.rotateX(turn).translate(0, -0.05, 0));
      scene.add(PEARL, pearl, place.rotateX(turn).translate(0, 0.1, 0));
      if (tile == cursor) {
        scene.add(CURSOR, pearl.lit(false), place.translate(0, 0.2, 0));
      }
      // A region is what a pointer hits, and what scripts and tests see.
      Rect bounds = lens.bounds(Box3.around(home.plus(Vec3.of(0, 0.15, 0)), 0.9, 0, 0.9));
      String side = board.isGold(tile) ? "gold" : "dark";
      frame.region(Region.piece("tile-" + tile, tileLabel, bounds).value(side));
    }
  }

  /** A colour with a name can be restyled by the player's theme. */
  private static Material paint(Ui ui, String name, int rgb) {
    return Material.of(ui.color("template-id." + name, Color.rgb(rgb)));
  }
}
