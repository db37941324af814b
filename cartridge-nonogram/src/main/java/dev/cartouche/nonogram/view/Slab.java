package dev.cartouche.nonogram.view;

import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.nonogram.rules.Line;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Image;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import java.util.HashMap;
import java.util.Map;

/** The floating board and its empty plates, which are instanced in patches of five by five. */
final class Slab {
  private static final int PATCH = 5;
  private static final Image PLATE = Meshes.plate();

  private final int columns;
  private final int rows;
  private final Viewport view;
  private final Mesh body;
  private final Mesh shadow;
  private final Map<Integer, Mesh> patches = new HashMap<>();

  Slab(int columns, int rows, Viewport view) {
    this.columns = columns;
    this.rows = rows;
    this.view = view;
    double rim = view.rim();
    body = Shapes.roundedBox(columns + 2 * rim, view.thickness(), rows + 2 * rim, rim, 2);
    shadow = Meshes.shadow(columns, rows, 1.3 * view.thickness());
    for (int across : new int[] {PATCH, columns % PATCH}) {
      for (int down : new int[] {PATCH, rows % PATCH}) {
        if (across > 0 && down > 0) {
          patches.put(across * 10 + down, Meshes.plates(across, down));
        }
      }
    }
  }

  void draw(Scene scene, Transform world, Palette palette) {
    if (!view.isZoomed()) {
      Transform middle = world.translate(columns / 2.0, 0, rows / 2.0);
      double thickness = view.thickness();
      scene.add(
          body,
          Material.of(palette.board()).roughness(1),
          middle.translate(0, -thickness / 2 - 0.02, 0));
      scene.add(
          shadow, flat(palette.shadow()), middle.translate(0, -1.3 * thickness, 0.3 * thickness));
    }
    Material plate = flat(palette.plate()).texture(PLATE);
    Viewport.Span seenRows = view.rows();
    Viewport.Span seenColumns = view.columns();
    for (int row = seenRows.from() / PATCH * PATCH; row < seenRows.to(); row += PATCH) {
      for (int column = seenColumns.from() / PATCH * PATCH;
          column < seenColumns.to();
          column += PATCH) {
        int size = Math.min(PATCH, columns - column) * 10 + Math.min(PATCH, rows - row);
        scene.add(
            patches.getOrDefault(size, Meshes.SQUARE), plate, world.translate(column, 0, row));
      }
    }
    if (palette.lines().alpha() > 0 && view.cell() >= 6) {
      rule(scene, world.translate(0, -0.005, 0), flat(palette.lines()), 1, 1);
    }
    rule(
        scene, world, flat(palette.rule()), PATCH, view.cell() < 10 ? 1 : view.cell() < 30 ? 2 : 3);
  }

  private void rule(Scene scene, Transform world, Material rule, int every, double pixels) {
    double width = pixels / view.cell();
    for (int row = every; row < rows; row += every) {
      scene.add(
          Meshes.SQUARE,
          rule,
          world
              .translate(columns / 2.0, 0.02, snapped(row, view.top(), pixels))
              .scale(columns, 1, width));
    }
    for (int column = every; column < columns; column += every) {
      scene.add(
          Meshes.SQUARE,
          rule,
          world
              .translate(snapped(column, view.left(), pixels), 0.02, rows / 2.0)
              .scale(width, 1, rows));
    }
  }

  /** Moves a line onto whole pixels, so that every fifth is as heavy as the others. */
  private double snapped(int line, double origin, double pixels) {
    return (Math.round(origin + line * view.cell() - pixels / 2) + pixels / 2 - origin)
        / view.cell();
  }

  /** Lays a see-through band along a line. */
  void tint(Scene scene, Transform world, Line line, Color color) {
    double middle = line.index() + 0.5;
    scene.add(
        Meshes.SQUARE,
        flat(color),
        line.isRow()
            ? world.translate(columns / 2.0, 0.01, middle).scale(columns, 1, 1)
            : world.translate(middle, 0.01, rows / 2.0).scale(1, 1, rows));
  }

  static Material flat(Color color) {
    return Material.of(color).lit(false);
  }
}
