package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Lens;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Rect;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Vec3;
import java.util.Random;

/** Still stars in front of the backdrop, for a theme that gives them a colour. */
final class Stardust {
  /** Covers any window, at a size that keeps the stars small. */
  private static final Rect SKY = Rect.of(0, 0, 1500, 1500);

  private static final int COUNT = 520;
  private static final int POINTS = 8;
  private static final Mesh STARS = scatter();

  private Stardust() {}

  static void draw(Scene scene, Lens lens, Color color) {
    if (color.alpha() > 0) {
      scene.add(
          STARS, Material.of(color).lit(false).castsShadow(false), Fade.farOff(lens, SKY, 2.9));
    }
  }

  private static Mesh scatter() {
    Random random = new Random(5);
    MeshBuilder mesh = new MeshBuilder();
    Vec3 facing = Vec3.of(0, 0, 1);
    for (int star = 0; star < COUNT; star++) {
      Vec3 middle = Vec3.of(random.nextDouble(), random.nextDouble(), 0);
      boolean bright = star % 9 == 0;
      double radius = (bright ? 5.5 : 1.1 + 0.8 * random.nextDouble()) / SKY.width();
      mesh.color(Color.WHITE.alpha(bright ? 0.9 : 0.35 + 0.5 * random.nextDouble()));
      for (int point = 0; point <= POINTS; point++) {
        double angle = 2 * Math.PI * point / POINTS;
        double reach = bright && point % 2 == 1 ? 0.28 * radius : radius;
        mesh.vertex(middle, facing, 0, 0);
        mesh.vertex(
            middle.plus(Vec3.of(Math.cos(angle), Math.sin(angle), 0).times(reach)), facing, 0, 0);
      }
      mesh.sheet(POINTS + 1, 2);
    }
    return mesh.build();
  }
}
