package dev.cartouche.sort.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.scene.MeshBuilder;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Things made of light and paper: trails, a lifted ball's halo, and a win's rays and confetti. */
final class Glimmer {
  /** After this long a win has nothing left to show. */
  static final double WIN_SECONDS = 3.2;

  private static final Material LIGHT = Material.of(Color.WHITE).lit(false).doubleSided(true);
  private static final Vec3 FACING = Vec3.of(0, 0, 1);
  private static final int RAYS = 18;
  private static final Mesh BURST = burst();

  private static final Mesh PAPER = Shapes.plane(0.26, 0.15);

  private static final Mesh HALO = halo();

  private Glimmer() {}

  /** A ribbon that faces the eye, and narrows and fades away from the ball. */
  static void trail(Scene scene, List<Vec3> passed) {
    if (passed.size() < 3) {
      return;
    }
    List<Vec3> places = rounded(rounded(passed));
    MeshBuilder mesh = new MeshBuilder();
    for (int i = 0; i < places.size(); i++) {
      Vec3 place = places.get(i);
      Vec3 heading =
          places.get(Math.max(0, i - 1)).minus(places.get(Math.min(places.size() - 1, i + 1)));
      double life = 1 - (double) i / (places.size() - 1);
      Vec3 aside = heading.cross(Rack.TO_EYE).unit().times(0.4 * Math.sqrt(life));
      for (double across : new double[] {-1, -0.5, 0.5, 1}) {
        mesh.color(Color.WHITE.alpha(Math.abs(across) == 1 ? 0 : 0.75 * Math.sqrt(life)));
        mesh.vertex(place.plus(aside.times(across)), FACING, 0, 0);
      }
    }
    scene.add(mesh.sheet(places.size(), 4).build(), LIGHT, Transform.IDENTITY);
  }

  /** The soft light round a lifted ball. */
  static void halo(Scene scene, Vec3 center) {
    scene.add(HALO, LIGHT, Transform.at(center).rotateX(-Rack.PITCH));
  }

  /**
   * One burst of pale light from behind the tubes, this long after the win. It lies on the table,
   * so it veils no ball, and its rays never cross: light that piles up over brown wood looks like
   * fire.
   */
  static void rays(Scene scene, Rack rack, double seconds, boolean steady) {
    double strength = Ease.out(seconds / 0.35) * Ease.smooth((WIN_SECONDS - seconds) / 1.2);
    double reach =
        (4 + 0.62 * Math.hypot(rack.width(), rack.height()))
            * (steady ? 1 : 0.01 + Ease.out(seconds / 0.6));
    Vec3 middle =
        rack.middle().minus(Rack.TO_EYE.times((rack.middle().y() - 0.025) / Rack.TO_EYE.y()));
    scene.add(
        BURST,
        LIGHT.color(Color.rgb(0xfffde8).alpha(strength)),
        Transform.at(middle)
            .scale(reach, 1, reach / Rack.TO_EYE.y())
            .rotateY(steady ? 0 : 0.08 * seconds));
  }

  /** Paper in a tube's colour and in white, thrown from its mouth. */
  static void confetti(Scene scene, Vec3 mouth, int tube, Color color, int pieces, double seconds) {
    SplittableRandom random = new SplittableRandom(tube);
    for (int i = 0; i < pieces; i++) {
      double t = seconds - random.nextDouble(0.3);
      Vec3 thrown =
          Vec3.of(
              random.nextDouble(-2.4, 2.4),
              random.nextDouble(0.6, 3),
              random.nextDouble(-1.5, 2.5));
      double spin = random.nextDouble(5, 11);
      Vec3 place = mouth.plus(thrown.times(1 - Math.exp(-4 * t))).minus(Vec3.UP.times(1.1 * t * t));
      double size = Ease.smooth((WIN_SECONDS - seconds) / 0.6);
      if (t > 0 && place.y() > 0.1) {
        scene.add(
            PAPER,
            LIGHT.color(i % 3 == 0 ? Color.rgb(0xfff6d8) : color),
            Transform.at(place).rotateZ(i + 0.5 * spin * t).rotateX(spin * t).scale(size));
      }
    }
  }

  /** Cuts each corner, since a ball covers too much ground in a tick for a smooth ribbon. */
  private static List<Vec3> rounded(List<Vec3> places) {
    List<Vec3> cut = new ArrayList<>(List.of(places.get(0)));
    for (int i = 1; i < places.size(); i++) {
      cut.add(places.get(i - 1).mix(places.get(i), 0.25));
      cut.add(places.get(i - 1).mix(places.get(i), 0.75));
    }
    return cut;
  }

  private static Mesh halo() {
    MeshBuilder mesh = new MeshBuilder();
    double[] glow = {0.5, 0.2, 0.05, 0};
    for (int ring = 0; ring < glow.length; ring++) {
      mesh.color(Color.WHITE.alpha(glow[ring]));
      double radius = Rack.BALL_RADIUS + 0.1 * ring;
      for (int step = 0; step <= 24; step++) {
        mesh.vertex(
            Vec3.of(Math.cos(step * Math.PI / 12), Math.sin(step * Math.PI / 12), 0).times(radius),
            FACING,
            0,
            0);
      }
    }
    return mesh.sheet(glow.length, 25).build();
  }

  private static Mesh burst() {
    MeshBuilder mesh = new MeshBuilder();
    double[] glow = {0.15, 0.6, 0.34, 0};
    for (int ray = 0; ray < RAYS; ray++) {
      for (int ring = 0; ring < glow.length; ring++) {
        double radius = (0.001 + ring / 3.0) * (ray % 2 == 0 ? 1 : 0.8);
        for (double across : new double[] {-1, -0.35, 0.35, 1}) {
          double angle = 2 * Math.PI * (ray + 0.34 * across) / RAYS;
          mesh.color(Color.WHITE.alpha(Math.abs(across) == 1 ? 0 : glow[ring]));
          mesh.vertex(Vec3.of(Math.cos(angle), 0, Math.sin(angle)).times(radius), Vec3.UP, 0, 0);
        }
      }
      mesh.sheet(glow.length, 4);
    }
    return mesh.build();
  }
}
