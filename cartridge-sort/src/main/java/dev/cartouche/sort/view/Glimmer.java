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

/** Things made of light and paper: trails, the hint's arc, and a win's rays and confetti. */
final class Glimmer {
  /** After this long a win has nothing left to show. */
  static final double WIN_SECONDS = 3.2;

  private static final Material LIGHT = Material.of(Color.WHITE).lit(false).doubleSided(true);
  private static final Vec3 FACING = Vec3.of(0, 0, 1);
  private static final Mesh RAY = ray();
  private static final Mesh DOT = Shapes.sphere(0.09, 10);
  private static final Mesh PAPER = Shapes.plane(0.26, 0.15);
  private static final Mesh ARROW = Shapes.lathe(14, 0, -0.3, 0.24, 0.12, 0.2, 0.2, 0, 0.2);
  private static final Mesh HALO = halo();
  private static final int RAYS = 5;

  private Glimmer() {}

  /** A ribbon that faces the eye, and narrows and fades away from the ball. */
  static void trail(Scene scene, List<Vec3> passed, Vec3 eye) {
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
      Vec3 aside = heading.cross(eye.minus(place)).unit().times(0.4 * Math.sqrt(life));
      for (double across : new double[] {-1, -0.5, 0.5, 1}) {
        mesh.color(Color.WHITE.alpha(Math.abs(across) == 1 ? 0 : 0.62 * life));
        mesh.vertex(place.plus(aside.times(across)), FACING, 0, 0);
      }
    }
    scene.add(mesh.sheet(places.size(), 4).build(), LIGHT, Transform.IDENTITY);
  }

  /** The soft light round a lifted ball. */
  static void halo(Scene scene, Vec3 center, Vec3 eye) {
    Vec3 sight = eye.minus(center).unit();
    scene.add(HALO, LIGHT, Transform.at(center).rotateX(-Math.asin(sight.y())));
  }

  /** Dots along the way that a ball would fly, growing towards its goal. */
  static void way(Scene scene, Vec3 from, Vec3 to, Color color) {
    int dots = Math.min(15, 4 + (int) (1.5 * to.minus(from).length()));
    Material material = Material.of(color).lit(false).outline(color.mix(Color.BLACK, 0.65), 0.025);
    for (int i = 0; i < dots; i++) {
      double share = (double) i / dots;
      scene.add(DOT, material, Transform.at(Ball.arc(from, to, share)).scale(0.7 + 0.6 * share));
    }
    scene.add(ARROW, material, Transform.at(to));
  }

  /** A fan of light from a tube's mouth, this long after the win. */
  static void rays(Scene scene, Vec3 mouth, int tube, double seconds, boolean steady) {
    double strength = Ease.out(seconds / 0.35) * Ease.smooth((WIN_SECONDS - seconds) / 1.2);
    Material light = LIGHT.color(Color.rgb(0xffe9a8).alpha(0.6 * strength)).additive(true);
    for (int i = 0; i < RAYS; i++) {
      double sway = steady ? 0 : 0.07 * Math.sin(1.7 * seconds + 2 * i + tube);
      double length = (i % 2 == 0 ? 4.6 : 3.3) * (steady ? 1 : Ease.out(seconds / 0.5));
      scene.add(
          RAY,
          light,
          Transform.at(mouth).rotateZ(0.27 * (i - RAYS / 2) + sway).scale(1, length + 0.01, 1));
    }
  }

  /** Paper in a tube's colour and in white, thrown from its mouth. */
  static void confetti(Scene scene, Vec3 mouth, int tube, Color color, int pieces, double seconds) {
    SplittableRandom random = new SplittableRandom(tube);
    for (int i = 0; i < pieces; i++) {
      double t = seconds - random.nextDouble(0.3);
      Vec3 thrown =
          Vec3.of(
              random.nextDouble(-2, 2), random.nextDouble(2, 5.5), random.nextDouble(-1.5, 2.5));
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

  private static Mesh ray() {
    MeshBuilder mesh = new MeshBuilder();
    double[] glow = {0.5, 0.9, 0.4, 0};
    for (int row = 0; row < glow.length; row++) {
      double up = row * row / 9.0;
      for (int across = -1; across <= 1; across++) {
        mesh.color(Color.WHITE.alpha(across == 0 ? glow[row] : 0));
        mesh.vertex(Vec3.of(across * (0.16 + 0.55 * up), up, 0), FACING, 0, 0);
      }
    }
    return mesh.sheet(glow.length, 3).build();
  }
}
