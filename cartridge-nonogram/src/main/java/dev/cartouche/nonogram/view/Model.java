package dev.cartouche.nonogram.view;

import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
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

/** An artwork as one even slab of voxels, so that its picture reads as it did on the grid. */
final class Model {
  /** At 40 vertices a voxel, this many of the widest rows stay within what a mesh may hold. */
  private static final int ROWS_IN_A_MESH = 50;

  /** On a larger model, a bevel would be under a pixel. */
  private static final int LARGEST_BEVELLED = 32;

  private static final int[][] SIDES = {{0, 1}, {-1, 0}, {0, -1}, {1, 0}};

  /** How much darker each side is, so that edges show even where the light falls evenly. */
  private static final double[] SHADES = {0.16, 0.04, 0.2, 0.3};

  private final Artwork art;
  private final double halfDepth;
  private final double bevel;
  private final List<Mesh> meshes = new ArrayList<>();

  /** The rows and columns that are in use, as a rectangle. */
  private final Rect extent;

  Model(Artwork art) {
    this.art = art;
    Board board = art.board();
    int side = Math.max(board.width(), board.height());
    halfDepth = art.onPaper() ? 0.3 + 0.006 * side : 0.3 + 0.04 * side;
    bevel = side <= LARGEST_BEVELLED ? 0.07 : 0;
    double margin = 0.3 + 0.03 * side;
    extent =
        art.onPaper() ? Rect.of(0, 0, board.width(), board.height()).inset(-margin) : extent(board);
    for (int top = 0; top < board.height(); top += ROWS_IN_A_MESH) {
      addMesh(top, Math.min(board.height(), top + ROWS_IN_A_MESH));
    }
    if (art.onPaper()) {
      // The voxels stand out from both of its faces.
      Mesh paper = Shapes.roundedBox(extent.width(), extent.height(), halfDepth, halfDepth / 2, 2);
      meshes.add(new MeshBuilder().color(art.paper()).add(paper, Transform.IDENTITY).build());
    }
  }

  Rect extent() {
    return extent;
  }

  /** The dp for each cell at which it stays inside an area as it sways. */
  double scaleIn(Rect area) {
    double across = Math.hypot(extent.width(), 2 * halfDepth);
    return Math.min(area.width() / across, area.height() / (extent.height() + 0.12 * across));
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
    Vec3 middle = Vec3.of(column + 0.5 - extent.centerX(), extent.centerY() - row - 0.5, 0);
    Color color = art.color(row, column);
    Vec3[] front = square(middle, 0.5 - bevel, halfDepth);
    Vec3[] shoulder = square(middle, 0.5, halfDepth - 0.6 * bevel);
    Vec3[] back = square(middle, 0.5, -halfDepth);
    Meshes.face(builder.color(color), front[0], front[1], front[2], front[3]);
    Meshes.face(builder, back[3], back[2], back[1], back[0]);
    for (int side = 0; side < SIDES.length; side++) {
      int next = (side + 1) % SIDES.length;
      if (bevel > 0) {
        Meshes.face(builder.color(color), front[side], shoulder[side], shoulder[next], front[next]);
      }
      if (!art.has(row + SIDES[side][0], column + SIDES[side][1])) {
        Meshes.face(
            builder.color(color.mix(Color.BLACK, SHADES[side])),
            shoulder[side],
            back[side],
            back[next],
            shoulder[next]);
      }
    }
  }

  /** Anticlockwise from the lower right. */
  private static Vec3[] square(Vec3 middle, double half, double z) {
    return new Vec3[] {
      middle.plus(Vec3.of(half, -half, z)),
      middle.plus(Vec3.of(half, half, z)),
      middle.plus(Vec3.of(-half, half, z)),
      middle.plus(Vec3.of(-half, -half, z))
    };
  }

  private static Rect extent(Board board) {
    int[] rows = used(board, true, board.height());
    int[] columns = used(board, false, board.width());
    return Rect.of(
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
