package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.knot.rules.Grid;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * The small parts that a board has many of. On a big board they are most of the triangles and each
 * is seen from further off, so it gets coarser ones.
 *
 * @param loop an eye of rope, whose two legs meet on its +z side
 * @param whipping the twine that binds those legs to the rope; it runs up the y axis
 * @param ropeSides the sides of a rope's tube
 */
record Fittings(Mesh post, Mesh cap, Mesh loop, Mesh whipping, int ropeSides) {
  static final double CAP_RADIUS = 0.1;
  static final double WHIPPING_LENGTH = 0.15;

  /** The length of rope in which a strand goes once round. */
  static final double LAY = 0.4;

  // Pairs of radius and height: a flared foot, a waist for the loop, and a cap no wider than the
  // neck.
  private static final double[] POST = {
    0.155, 0, 0.142, 0.042, 0.084, 0.075, 0.074, 0.17, 0.102, 0.275
  };
  private static final double[] CAP = {
    0.1, 0.275, 0.098, 0.315, 0.068, 0.336, 0, BoardPlan.PEG_HEIGHT
  };

  private static final Fittings FINE = turned(20, 18, 10);
  private static final Fittings COARSE = turned(12, 13, 7);

  static Fittings of(Grid grid) {
    return grid.columns() * grid.rows() <= 20 ? FINE : COARSE;
  }

  private static Fittings turned(int segments, int loopSegments, int ropeSides) {
    double twine = 1.16 * Cord.RADIUS;
    Mesh whipping =
        Shapes.lathe(
            ropeSides,
            0.6 * twine,
            -0.01,
            1.06 * twine,
            0.015,
            twine,
            WHIPPING_LENGTH - 0.012,
            0.8 * twine,
            WHIPPING_LENGTH);
    return new Fittings(
        Shapes.lathe(segments, POST),
        Shapes.lathe(segments, CAP),
        loop(loopSegments, ropeSides - 1),
        whipping,
        ropeSides);
  }

  /** Round the back of the peg, then drawn in to a point like a drop. */
  private static Mesh loop(int segments, int sides) {
    Vec3 throat = Vec3.of(0, 0, Cord.LOOP_RADIUS + 0.06);
    List<Vec3> path = new ArrayList<>(List.of(throat));
    for (int i = 0; i <= segments - 2; i++) {
      double angle = Math.PI * (0.25 + 1.5 * i / (segments - 2));
      path.add(Vec3.of(Math.sin(angle), 0, Math.cos(angle)).times(Cord.LOOP_RADIUS));
    }
    path.add(throat);
    return Shapes.tube(path, Cord.LOOP_THICKNESS, sides, 0.85 * LAY);
  }
}
