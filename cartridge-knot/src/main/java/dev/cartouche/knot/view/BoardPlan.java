package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Box3;
import dev.cartouche.knot.rules.Grid;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;

/**
 * Where a grid's pegs stand in the world. The board's face is at height 0. Rows or columns are
 * spread to suit the window, which changes no crossing.
 */
record BoardPlan(Grid grid, double columnGap, double rowGap) {
  /** The angle at which the camera looks down. */
  static final double PITCH = Math.toRadians(61);

  static final double RING_HEIGHT = 0.165;
  static final double PEG_HEIGHT = 0.34;
  static final double LIFT_HEIGHT = 0.8;

  private static final double MARGIN = 0.56;

  /** Extra room behind the far row, whose caps would otherwise appear over the rim. */
  private static final double HEADROOM = 0.2;

  private static final double JITTER = 0.022;
  private static final double WIDEST_GAP = 1.55;

  /** The plan whose picture is nearest in shape to an area. */
  static BoardPlan filling(Grid grid, Rect area) {
    double border = 2 * (MARGIN + Furniture.RIM_WIDTH);
    double shape = area.width() / area.height() * Math.sin(PITCH) * 0.96;
    double width = grid.columns() - 1 + border;
    double depth = grid.rows() - 1 + border + HEADROOM;
    return new BoardPlan(
        grid,
        gap((depth * shape - border) / (grid.columns() - 1)),
        gap((width / shape - border - HEADROOM) / (grid.rows() - 1)));
  }

  /** In steps, so that dragging a window's edge does not rebuild the board on every frame. */
  private static double gap(double wanted) {
    return Math.max(1, Math.min(WIDEST_GAP, Math.rint(wanted * 20) / 20));
  }

  /** The width inside the rim. */
  double width() {
    return (grid.columns() - 1) * columnGap + 2 * MARGIN;
  }

  double depth() {
    return (grid.rows() - 1) * rowGap + 2 * MARGIN + HEADROOM;
  }

  Box3 bounds() {
    double rims = 2 * Furniture.RIM_WIDTH;
    return Box3.around(Vec3.of(0, -0.05, 0), width() + rims, 0.45, depth() + rims);
  }

  /** The point on a peg's axis at some height. */
  Vec3 at(Peg peg, double height) {
    int index = grid.index(peg);
    return Vec3.of(
        (peg.column() - (grid.columns() - 1) / 2.0) * columnGap + jitter(2 * index),
        height,
        (peg.row() - (grid.rows() - 1) / 2.0) * rowGap + HEADROOM / 2 + jitter(2 * index + 1));
  }

  /** The nearest place at which a held loop is wholly inside the rim. */
  Vec3 withinRim(Vec3 point) {
    double x = width() / 2 - Cord.LOOP_REACH * Tip.OPENED;
    double z = depth() / 2 - Cord.LOOP_REACH * Tip.OPENED;
    return Vec3.of(
        Math.max(-x, Math.min(x, point.x())), point.y(), Math.max(-z, Math.min(z, point.z())));
  }

  private static double jitter(int index) {
    return JITTER * ((index * index * 37 + index * 11) % 17 / 8.0 - 1);
  }
}
