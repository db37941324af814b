package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Ray;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/**
 * The backdrop's fade, as a sheet far behind the table. The frame's own backdrop always spans the
 * window, so the table would hide all but its first colour.
 */
final class Fade {
  private static final Material PLAIN = Material.of(Color.WHITE).lit(false);
  private static final int BANDS = 6;
  private static final double BLEED = 16;

  private final Color top;
  private final Color bottom;
  private final Mesh sheet;

  Fade(Color top, Color bottom) {
    this.top = top;
    this.bottom = bottom;
    MeshBuilder mesh = new MeshBuilder();
    for (int row = 0; row <= BANDS; row++) {
      double up = (double) row / BANDS;
      mesh.color(bottom.mix(top, up));
      mesh.vertex(Vec3.of(0, up, 0), Vec3.of(0, 0, 1), 0, 0);
      mesh.vertex(Vec3.of(1, up, 0), Vec3.of(0, 0, 1), 0, 0);
    }
    sheet = mesh.sheet(BANDS + 1, 2).build();
  }

  /** A fade between these colours: this one, if they are its own. */
  Fade between(Color newTop, Color newBottom) {
    return top.equals(newTop) && bottom.equals(newBottom) ? this : new Fade(newTop, newBottom);
  }

  /** Covers the window from its top down to {@code end}, in dp. */
  void draw(Scene scene, Lens lens, Rect window, double end) {
    Rect area = Rect.of(-BLEED, -BLEED, window.width() + 2 * BLEED, end + BLEED);
    scene.add(sheet, PLAIN, farOff(lens, area, 3));
  }

  /**
   * Stands a unit square behind an area of the window, so many times as deep as the camera's
   * target.
   */
  static Transform farOff(Lens lens, Rect area, double depth) {
    Vec3 origin = farOff(lens, area.x(), area.bottom(), depth);
    Vec3 x = farOff(lens, area.right(), area.bottom(), depth).minus(origin);
    Vec3 y = farOff(lens, area.x(), area.y(), depth).minus(origin);
    Vec3 z = x.cross(y).unit();
    return Transform.ofRows(
        x.x(),
        y.x(),
        z.x(),
        origin.x(),
        x.y(),
        y.y(),
        z.y(),
        origin.y(),
        x.z(),
        y.z(),
        z.z(),
        origin.z());
  }

  private static Vec3 farOff(Lens lens, double x, double y, double depth) {
    Vec3 sight = lens.camera().target().minus(lens.camera().eye());
    Ray ray = lens.ray(x, y);
    return ray.at(depth * sight.length() / ray.direction().dot(sight.unit()));
  }
}
