package dev.cartouche.nonogram.view;

import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** An artwork as one solid, which swells in steps from its outline towards its middle. */
final class Model {
  private static final int MOST_STEPS = 3;

  /** At 40 vertices a voxel, this many of the widest rows stay within what a mesh may hold. */
  private static final int ROWS_IN_A_MESH = 50;

  private static final double TURN_SPEED = 0.34;
  private static final int[][] SIDES = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

  /** How much darker each side is, so that steps show even where the light falls evenly. */
  private static final double[] SHADES = {0.1, 0, 0.16, 0.25};

  private final Artwork art;
  private final double step;
  private final List<Mesh> meshes = new ArrayList<>();

  /** The rows and columns that are in use, as a rectangle. */
  private final Rect extent;

  Model(Artwork art) {
    this.art = art;
    Board board = art.board();
    step = 0.3 + 0.012 * Math.max(board.width(), board.height());
    extent = extent(art);
    for (int top = 0; top < board.height(); top += ROWS_IN_A_MESH) {
      addMesh(top, Math.min(board.height(), top + ROWS_IN_A_MESH));
    }
    if (meshes.isEmpty()) {
      meshes.add(Meshes.CROSS);
    }
  }

  Rect extent() {
    return extent;
  }

  /** The dp for each cell at which it stays inside an area however it turns. */
  double scaleIn(Rect area) {
    double depth = 2 * step * (MOST_STEPS + 1);
    double across = Math.hypot(extent.width(), depth);
    return Math.min(area.width() / across, area.height() / (extent.height() + 0.2 * across));
  }

  /** How far it has turned after a time. It lingers while its picture faces the player. */
  static double turn(double seconds) {
    double even = seconds * TURN_SPEED;
    return even - 0.3 * Math.sin(2 * even);
  }

  /** Draws it about the origin of a transform that faces the camera, with a unit to a cell. */
  void draw(Scene scene, Transform place) {
    meshes.forEach(mesh -> scene.add(mesh, Material.of(Color.WHITE).roughness(1), place));
  }

  private void addMesh(int top, int bottom) {
    MeshBuilder builder = new MeshBuilder();
    for (int row = top; row < bottom; row++) {
      for (int column = 0; column < art.board().width(); column++) {
        if (art.has(row, column)) {
          addVoxel(builder, row, column);
        }
      }
    }
    if (builder.vertexCount() > 0) {
      meshes.add(builder.build());
    }
  }

  private void addVoxel(MeshBuilder builder, int row, int column) {
    builder.color(art.checkered(row, column));
    double half = halfDepth(row, column);
    Meshes.face(
        builder,
        corner(row, column, 0, half),
        corner(row, column, 1, half),
        corner(row, column, 2, half),
        corner(row, column, 3, half));
    Meshes.face(
        builder,
        corner(row, column, 3, -half),
        corner(row, column, 2, -half),
        corner(row, column, 1, -half),
        corner(row, column, 0, -half));
    for (int side = 0; side < SIDES.length; side++) {
      builder.color(art.color(row, column).mix(Color.BLACK, SHADES[side]));
      double beside = halfDepth(row + SIDES[side][0], column + SIDES[side][1]);
      if (beside == 0) {
        addWall(builder, row, column, side, half, -half);
      } else if (beside < half) {
        addWall(builder, row, column, side, half, beside);
        addWall(builder, row, column, side, -beside, -half);
      }
    }
  }

  private void addWall(
      MeshBuilder builder, int row, int column, int side, double near, double far) {
    Meshes.face(
        builder,
        corner(row, column, side, near),
        corner(row, column, side, far),
        corner(row, column, side + 1, far),
        corner(row, column, side + 1, near));
  }

  /** Anticlockwise from the lower right. */
  private Vec3 corner(int row, int column, int index, double z) {
    int turn = index % 4;
    return Vec3.of(
        column + (turn < 2 ? 1 : 0) - extent.centerX(),
        extent.centerY() - row - (turn == 0 || turn == 3 ? 1 : 0),
        z);
  }

  private double halfDepth(int row, int column) {
    if (!art.has(row, column)) {
      return 0;
    }
    int steps = 1;
    while (steps < MOST_STEPS && isSurrounded(row, column, steps)) {
      steps++;
    }
    return step * (steps + 0.5);
  }

  private boolean isSurrounded(int row, int column, int reach) {
    for (int down = -reach; down <= reach; down++) {
      int across = reach - Math.abs(down);
      if (!art.has(row + down, column - across) || !art.has(row + down, column + across)) {
        return false;
      }
    }
    return true;
  }

  private static Rect extent(Artwork art) {
    Board board = art.board();
    int[] rows = used(board, true, board.height());
    int[] columns = used(board, false, board.width());
    return rows.length == 0
        ? Rect.of(0, 0, board.width(), board.height())
        : Rect.of(
            columns[0],
            rows[0],
            columns[columns.length - 1] + 1 - columns[0],
            rows[rows.length - 1] + 1 - rows[0]);
  }

  private static int[] used(Board board, boolean ofRows, int count) {
    return IntStream.range(0, count)
        .filter(i -> !board.runs(new Line(ofRows, i)).isEmpty())
        .toArray();
  }
}
