package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.knot.rules.Grid;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Transform;

/**
 * The small parts that a board has many of. On a big board they are most of the triangles and each
 * is seen from further off, so it gets coarser ones.
 *
 * @param ring with the knot that hides the rope's open end on its +z side
 * @param ropeSides the sides of a rope's tube
 */
record Fittings(Mesh post, Mesh cap, Mesh ring, int ropeSides) {
  private static final Fittings FINE = turned(20, 7, 12);
  private static final Fittings COARSE = turned(14, 5, 8);

  static Fittings of(Grid grid) {
    return grid.columns() * grid.rows() <= 20 ? FINE : COARSE;
  }

  private static Fittings turned(int segments, int ringBands, int ropeSides) {
    Mesh post = Shapes.lathe(segments * 2 / 3, 0.122, 0, 0.102, 0.06, 0.1, 0.31);
    Mesh cap =
        Shapes.lathe(
            segments, 0.145, 0.3, Pile.CAP_RADIUS, 0.345, 0.105, 0.393, 0, BoardPlan.PEG_HEIGHT);
    // The camera never sees a ring's underside, so its profile is only the upper three quarters.
    double[] profile = new double[2 * (ringBands + 1)];
    for (int i = 0; i <= ringBands; i++) {
      double angle = Math.PI * (1.5 * i / ringBands - 0.27);
      profile[2 * i] = Cord.RING_RADIUS + Cord.RING_THICKNESS * Math.cos(angle);
      profile[2 * i + 1] = Cord.RING_THICKNESS * Math.sin(angle);
    }
    Mesh ring =
        new MeshBuilder()
            .add(Shapes.lathe(segments, profile), Transform.IDENTITY)
            .add(
                Shapes.sphere(1.3 * Cord.RADIUS, ropeSides),
                Transform.at(0, 0, Cord.RING_RADIUS + 0.045).rotateX(Math.PI / 2))
            .build();
    return new Fittings(post, cap, ring, ropeSides);
  }
}
