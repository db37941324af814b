package dev.cartouche.nonogram.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.nonogram.play.Change;
import dev.cartouche.nonogram.play.Move;
import dev.cartouche.nonogram.play.Place;
import dev.cartouche.nonogram.rules.Board;
import dev.cartouche.nonogram.rules.Cell;
import dev.cartouche.nonogram.rules.Clues;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cubes, crosses and pencil marks: the board as it is shown, and how long ago each cell
 * changed.
 */
final class Marks {
  private static final double GROW_SECONDS = 0.24;
  private static final double SHRINK_SECONDS = 0.11;
  private static final double WRONG_SECONDS = 0.6;

  /** In dp. Below it a bevel or a shadow would be under a pixel. */
  private static final double DETAILED_CELL = 12;

  /** Shadows for more cells than this could overfill a frame. */
  private static final int MOST_DETAILED = 20_000;

  /** In dp. Below it the gaps between cubes would only flicker, so each run is one block. */
  private static final double SEPARATE_CELL = 8;

  private final Clues clues;
  private final double[] changedAt;
  private final Cell[] before;
  private Board board;
  private @Nullable Place wrong;

  Marks(Clues clues, Board board) {
    this.clues = clues;
    this.board = board;
    changedAt = new double[board.width() * board.height()];
    before = new Cell[changedAt.length];
    Arrays.fill(changedAt, -1);
    Arrays.fill(before, Cell.EMPTY);
  }

  Board board() {
    return board;
  }

  /** Shows another board, and returns how it differs. */
  List<Change> show(Board next, double now) {
    List<Change> changes = Move.between(board, next).changes();
    for (Change change : changes) {
      int index = change.place().row() * board.width() + change.place().column();
      changedAt[index] = now;
      before[index] = change.before();
      if (change.place().equals(wrong)) {
        wrong = null;
      }
    }
    board = next;
    return changes;
  }

  /** Makes the cube that has just left a cell turn red and shudder as it goes. */
  void reject(Place place) {
    wrong = place;
  }

  /** Draws what is in view. Cubes in line with {@code pointed} are a shade lighter. */
  void draw(
      Scene scene,
      Transform world,
      Viewport view,
      Palette palette,
      Optional<Place> pointed,
      double now) {
    boolean still = palette.preferences().reducedMotion();
    Viewport.Span rows = view.rows();
    Viewport.Span columns = view.columns();
    int inView = (rows.to() - rows.from()) * (columns.to() - columns.from());
    boolean detailed = view.cell() >= DETAILED_CELL && inView <= MOST_DETAILED;
    boolean separate = view.cell() >= SEPARATE_CELL;
    List<Material> cubes = new ArrayList<>();
    List<Material> lighter = new ArrayList<>();
    for (int ink = 0; ink < clues.inks(); ink++) {
      Color color =
          clues.inColor()
              ? Swatches.cube(clues, ink)
              : palette.cube().mix(Color.BLACK, detailed ? 0 : 0.25);
      cubes.add(Material.of(color).roughness(1));
      lighter.add(
          cubes
              .get(ink)
              .color(
                  color
                      .mix(palette.highlight(), clues.inColor() ? 0 : 0.1)
                      .mix(Color.WHITE, 0.08)));
    }
    Material cross = Slab.flat(palette.cross());
    Material pencil = Slab.flat(palette.rule());
    Material shadow = Slab.flat(palette.cube().alpha(0.3));
    Place lit = pointed.orElse(new Place(-1, -1));
    // The cubes just past the bottom and right edges lean into view.
    for (int row = rows.from(); row < Math.min(board.height(), rows.to() + 1); row++) {
      if (!separate) {
        drawRuns(scene, world, row, row == lit.row() ? lighter : cubes);
      }
      for (int column = columns.from();
          column < Math.min(board.width(), columns.to() + 1);
          column++) {
        int index = row * board.width() + column;
        Cell mark = board.at(row, column);
        Cell cube = mark.isFilled() ? mark : before[index];
        double cubeSize = cube.isFilled() ? size(index, mark, cube, now, still) : 0;
        double crossSize = size(index, mark, Cell.CROSSED, now, still);
        if (cubeSize > 0 && separate) {
          Transform place = world.translate(column + 0.5, 0, row + 0.5);
          Material color =
              (row == lit.row() || column == lit.column() ? lighter : cubes).get(cube.ink());
          if (detailed) {
            scene.add(mesh(), color, place.scale(cubeSize));
            scene.add(
                Meshes.CUBE_SHADOW, shadow, place.translate(0.07, 0.03, 0.08).scale(cubeSize));
          } else {
            scene.add(Meshes.BLOCK, color, place.scale(0.9 * cubeSize));
          }
        }
        if (mark == Cell.PENCILLED) {
          scene.add(Meshes.PENCIL_MARK, pencil, world.translate(column + 0.5, 0.04, row + 0.5));
        }
        if (crossSize > 0) {
          scene.add(
              Meshes.CROSS, cross, world.translate(column + 0.5, 0.04, row + 0.5).scale(crossSize));
        }
      }
    }
    drawWrong(scene, world, cubes.get(0).color(palette.cross()), now, still);
  }

  Mesh mesh() {
    return clues.inColor() ? Meshes.INK_CUBE : Meshes.CUBE;
  }

  private void drawRuns(Scene scene, Transform world, int row, List<Material> cubes) {
    int start = 0;
    for (int end = 1; end <= board.width(); end++) {
      Cell mark = board.at(row, start);
      if (end == board.width() || board.at(row, end) != mark) {
        if (mark.isFilled()) {
          scene.add(
              Meshes.BLOCK,
              cubes.get(mark.ink()),
              world.translate((start + end) / 2.0, 0, row + 0.5).scale(end - start, 0.6, 1));
        }
        start = end;
      }
    }
  }

  private void drawWrong(Scene scene, Transform world, Material red, double now, boolean still) {
    if (wrong == null) {
      return;
    }
    double age = (now - changedAt[wrong.row() * board.width() + wrong.column()]) / WRONG_SECONDS;
    if (age < 1) {
      double shudder = still ? 0 : 0.12 * (1 - age) * Math.sin(age * 26);
      double size = 1.08 * (1 - 0.99 * Ease.in((age - 0.6) / 0.4));
      scene.add(
          Meshes.CUBE,
          red,
          world.translate(wrong.column() + 0.5 + shudder, 0.05, wrong.row() + 0.5).scale(size));
    }
  }

  /** How large a cell's cube or cross is just now: 0 if it has none. */
  private double size(int index, Cell shown, Cell mark, double now, boolean still) {
    double age = now - changedAt[index];
    if (shown == mark) {
      double grown = age / GROW_SECONDS;
      return grown >= 1 ? 1 : Ease.mix(0.25, 1, still ? Ease.out(grown) : Ease.pop(grown));
    }
    return before[index] == mark && age < SHRINK_SECONDS ? 1 - 0.95 * age / SHRINK_SECONDS : 0;
  }
}
