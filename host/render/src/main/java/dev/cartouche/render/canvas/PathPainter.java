package dev.cartouche.render.canvas;

import dev.cartouche.core.frame.Pen;
import dev.cartouche.render.gl.Area;
import dev.cartouche.render.gl.Gl;
import dev.cartouche.render.gpu.DrawBudget;
import dev.cartouche.render.gpu.Feature;
import dev.cartouche.render.gpu.Gpu;
import dev.cartouche.render.gpu.PixelMapping;
import dev.cartouche.render.gpu.TextureUnit;
import dev.cartouche.spi.Path2D;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Draws a path as rectangles over masks of how much it covers each pixel. The processor works the
 * masks out, so edges are the same with or without multisampling, and they are kept for as long as
 * the path only moves.
 */
final class PathPainter {
  private static final int TILE = PathRasterizer.TILE;
  private static final int COLUMNS = 32;
  private static final int CELLS = COLUMNS * 16;

  /** A pen is placed to this part of a pixel, so that a sliding icon needs only a few masks. */
  private static final double STEP = 0.25;

  /** A texel so far left of the atlas that canvas.glsl takes the whole rectangle as covered. */
  private static final int SOLID = -(1 << 16);

  /** Pixels from the top left of a path's box, and the texel at which their mask starts. */
  private record MaskTile(int x, int y, int width, int height, int u, int v) {}

  private final Gpu gpu;
  private final QuadBatch quads;
  private final PathRasterizer rasterizer = new PathRasterizer();
  private final Map<List<Object>, List<MaskTile>> masks = new HashMap<>();
  private final int atlas;
  private int cellsUsed;

  PathPainter(Gpu gpu, QuadBatch quads) {
    this.gpu = gpu;
    this.quads = quads;
    atlas = TextureUnit.MASKS.create(gpu, Gl.Format.R8, COLUMNS * TILE, CELLS / COLUMNS * TILE);
  }

  void bind() {
    TextureUnit.MASKS.bind(gpu, atlas);
  }

  /** Adds a line of this many pixels' width, or with 0 a fill, in the batch's pen and paint. */
  void add(Path2D path, double width, Pen pen, PixelMapping mapping, DrawBudget budget) {
    double across = mapping.pixelWidth() / mapping.width();
    double down = mapping.pixelHeight() / mapping.height();
    double cos = pen.scale() * Math.cos(pen.angle());
    double sin = pen.scale() * Math.sin(pen.angle());
    double x = Math.floor(pen.x() * across / STEP + 0.5) * STEP;
    double y = Math.floor(pen.y() * down / STEP + 0.5) * STEP;
    double[] matrix = {cos * across, sin * down, -sin * across, cos * down, x, y};
    double[] points = Polyline.placed(path, matrix);
    double stroke = Math.min(width, Polyline.FARTHEST);
    // Rows count from the top here, so the box's bottom is its first row.
    Area window = new Area(0, 0, mapping.pixelWidth(), mapping.pixelHeight());
    Area box = Polyline.reach(points, stroke == 0 ? 0 : stroke / 2 + 0.5).intersect(window);
    if (box.isEmpty() || !budget.allows(points.length, box.partOf(window))) {
      return;
    }
    quads.use(Feature.MASK.bit | Feature.GRADIENT.bit, null);
    List<Object> key =
        List.of(
            path,
            stroke,
            cos,
            sin,
            across,
            down,
            x - box.left(),
            y - box.bottom(),
            box.width(),
            box.height());
    List<MaskTile> tiles = masks.get(key);
    if (tiles != null) {
      tiles.forEach(tile -> draw(tile, box));
      return;
    }
    Polyline lines = new Polyline(path.steps(), points, stroke == 0);
    if (budget.allows(PathRasterizer.cost(lines, stroke, box), 0)) {
      rasterize(key, lines, stroke, box);
    }
  }

  private void rasterize(List<Object> key, Polyline lines, double stroke, Area box) {
    if (masks.size() >= CELLS) {
      forget();
    }
    // Should the atlas fill up meanwhile, this mask is forgotten with the rest.
    List<MaskTile> tiles = new ArrayList<>();
    masks.put(key, tiles);
    rasterizer.rasterize(
        lines,
        stroke,
        box,
        (x, y, width, height, coverage) -> {
          int cell = coverage == null ? -1 : store(coverage);
          int u = cell < 0 ? SOLID : cell % COLUMNS * TILE;
          MaskTile tile = new MaskTile(x, y, width, height, u, cell / COLUMNS * TILE);
          tiles.add(tile);
          draw(tile, box);
        });
  }

  private int store(byte[] coverage) {
    if (cellsUsed == CELLS) {
      forget();
    }
    int u = cellsUsed % COLUMNS * TILE;
    int v = cellsUsed / COLUMNS * TILE;
    ByteBuffer texels = gpu.staging(coverage.length).put(coverage).flip();
    bind();
    gpu.gl.writeTexture(Gl.Format.R8, new Area(u, v, u + TILE, v + TILE), texels);
    return cellsUsed++;
  }

  private void forget() {
    quads.flush();
    masks.clear();
    cellsUsed = 0;
  }

  private void draw(MaskTile tile, Area box) {
    quads.addPixels(
        box.left() + tile.x(),
        box.bottom() + tile.y(),
        tile.width(),
        tile.height(),
        tile.u(),
        tile.v());
  }
}
