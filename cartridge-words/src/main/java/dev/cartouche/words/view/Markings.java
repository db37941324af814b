package dev.cartouche.words.view;

import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/** What is printed on the felt for one layout. It is in the scene so that tiles pass over it. */
record Markings(PlayLayout layout, Mesh border, Mesh shade, Mesh rule) {
  private static final double LONGEST_RULE = 420;

  static Markings of(PlayLayout layout, double scale) {
    double length = Math.min(0.7 * layout.message().width(), LONGEST_RULE * scale);
    return new Markings(
        layout,
        Plates.border(layout.tray(), scale),
        Plates.sheet(layout.panel(), 10 * scale),
        rule(length / 2, scale));
  }

  /** Draws them. The rule between the slots and the pool makes way for a message. */
  void draw(Scene scene, Palette palette, boolean withRule) {
    Color gold = palette.gold().alpha(0.85);
    Table.print(scene, border, layout.tray(), gold);
    Table.print(scene, shade, layout.panel(), palette.slot().alpha(0.28));
    if (withRule) {
      Table.print(scene, rule, layout.message(), gold);
    }
  }

  /** A diamond between two lines that fade away. */
  private static Mesh rule(double reach, double scale) {
    MeshBuilder mesh = new MeshBuilder();
    double half = Math.max(1, 0.8 * scale);
    for (int side = -1; side <= 1; side += 2) {
      int first = mesh.vertexCount();
      mesh.color(Color.WHITE);
      mesh.vertex(Vec3.of(side * 14 * scale, 0, -side * half), Vec3.UP, 0, 0);
      mesh.vertex(Vec3.of(side * 14 * scale, 0, side * half), Vec3.UP, 0, 0);
      mesh.color(Color.WHITE.alpha(0));
      mesh.vertex(Vec3.of(side * reach, 0, side * half), Vec3.UP, 0, 0);
      mesh.vertex(Vec3.of(side * reach, 0, -side * half), Vec3.UP, 0, 0);
      mesh.quad(first, first + 1, first + 2, first + 3);
    }
    return mesh.color(Color.WHITE)
        .add(Shapes.plane(9 * scale, 9 * scale), Transform.IDENTITY.rotateY(Math.PI / 4))
        .build();
  }
}
