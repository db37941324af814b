package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Particles;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Vec3;
import java.util.List;

/** The beads, sparks and confetti that fly over the board. */
final class Effects {
  private static final Particles.Kind BEAD =
      Particles.Kind.of(Shapes.sphere(1, 6), 0.095).speed(4.6).gravity(4.5).drag(2.6);
  private static final Particles.Kind SPARK =
      Particles.Kind.of(Shapes.sphere(1, 4), 0.06).speed(4).drag(4).seconds(0.6);
  private static final Particles.Kind CONFETTI =
      Particles.Kind.of(Shapes.plane(1, 0.6), 0.24).speed(9).gravity(3.4).drag(2.6).seconds(2.2);

  private final Particles particles;

  Effects(long seed) {
    particles = new Particles(seed);
  }

  /** All along a rope that is leaving. */
  void burst(List<Vec3> path, Color color) {
    Material bead = Material.of(color).roughness(0.3).glow(color.alpha(0.2));
    for (int node = 0; node < path.size(); node += 4) {
      particles.burst(BEAD, bead, path.get(node), Vec3.of(0, 3.2, 0), 3);
      particles.burst(
          SPARK, unlit(color.mix(Color.WHITE, 0.75)), path.get(node), Vec3.of(0, 3, 0), 1);
    }
  }

  /** Round a peg that has just been tied to. */
  void puff(Vec3 at, Color color) {
    particles.burst(SPARK, unlit(color.mix(Color.WHITE, 0.6)), at, Vec3.UP, 10);
  }

  void confetti(Vec3 from, List<Color> colors) {
    for (Color color : colors) {
      particles.burst(CONFETTI, unlit(color).doubleSided(true), from, Vec3.of(0, 9, 0), 7);
    }
  }

  void tick() {
    particles.tick();
  }

  void draw(Scene scene) {
    particles.draw(scene);
  }

  private static Material unlit(Color color) {
    return Material.of(color).lit(false);
  }
}
