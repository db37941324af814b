package dev.cartouche.words.view;

import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.texture.ScalarField;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Vec3;
import java.util.List;

/** The felt and the two banners, cut to a window, with the fall of the lamp's light dyed in. */
record Cloth(Mesh felt, Mesh banners) {
  private static final int CELLS = 10;

  /** Above any tile, so that tiles slide in and out beneath the banners. */
  private static final double BANNER_HEIGHT = 900;

  static Cloth cut(Frames frames) {
    Rect window = frames.window();
    double weave = Grain.FELT_SIZE * Math.max(1, Math.floor(frames.scale()));
    MeshBuilder felt = new MeshBuilder();
    patch(felt, frames.table().inset(-1), 0, weave, (u, v) -> 1 - 0.95 * square(u, v));
    MeshBuilder banners = new MeshBuilder();
    for (Rect banner : List.of(frames.top(), frames.bottom())) {
      ScalarField shade = (u, v) -> 1 - 0.24 * v - 0.8 * square(u, 0.5);
      patch(banners, banner.intersect(window), BANNER_HEIGHT, weave / 2, shade);
    }
    return new Cloth(felt.build(), banners.build());
  }

  /** The square of the distance from the middle. */
  private static double square(double u, double v) {
    return (u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5);
  }

  private static void patch(
      MeshBuilder mesh, Rect area, double height, double weave, ScalarField shade) {
    for (int row = CELLS; row >= 0; row--) {
      for (int column = 0; column <= CELLS; column++) {
        double u = (double) column / CELLS;
        double v = (double) row / CELLS;
        double x = area.x() + u * area.width();
        double y = area.y() + v * area.height();
        mesh.color(Color.BLACK.mix(Color.WHITE, shade.at(u, v)));
        mesh.vertex(Table.point(x, y, height), Vec3.UP, x / weave, y / weave);
      }
    }
    mesh.sheet(CELLS + 1, CELLS + 1);
  }
}
