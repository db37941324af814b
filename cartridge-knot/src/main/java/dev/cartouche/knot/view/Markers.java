package dev.cartouche.knot.view;

import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.spi.Color;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;

/**
 * Draws the pulsing rings that point at pegs, for one frame. They are unlit, so they cast no
 * shadow.
 *
 * @param seconds the time that drives the pulse
 */
record Markers(Scene scene, BoardPlan plan, double seconds) {
  private static final Mesh RING = Shapes.torus(1, 0.115, 28, 4);
  private static final Mesh RING_EDGE = Shapes.torus(1, 0.16, 28, 4);
  private static final Mesh DOT = Shapes.sphere(1, 8);

  /** From a ring to a place straight behind it, where its darker edge goes. */
  private static final Vec3 BEHIND =
      Vec3.of(0, -Math.sin(BoardPlan.PITCH), -Math.cos(BoardPlan.PITCH)).times(0.04);

  void ring(Peg peg, Color color, double radius) {
    Vec3 center = plan.at(peg, BoardPlan.RING_HEIGHT).minus(BEHIND.times(5));
    double size = radius * (1 + 0.08 * Math.sin(7 * seconds));
    scene.add(RING, unlit(color), Transform.at(center).scale(size));
    Color edge = color.mix(Color.rgb(0x5a3210), 0.5);
    scene.add(
        RING_EDGE, unlit(edge), Transform.at(center.plus(BEHIND)).scale(size, size / 4, size));
  }

  /** Dots that hop from one peg to another. */
  void trail(Peg from, Peg to, Color color) {
    Vec3 start = plan.at(from, BoardPlan.PEG_HEIGHT);
    Vec3 end = plan.at(to, BoardPlan.PEG_HEIGHT);
    int count = 2 + (int) (end.minus(start).length() / 0.38);
    for (int dot = 0; dot < count; dot++) {
      double share = (dot + 2 * seconds % 1) / count;
      double arch = 4 * share * (1 - share);
      Vec3 place = start.mix(end, share).plus(Vec3.UP.times(0.6 * arch));
      double size = 0.001 + 0.06 * Math.sqrt(arch);
      scene.add(DOT, unlit(color), Transform.at(place).scale(size));
      Color edge = color.mix(Color.rgb(0x5a3210), 0.5);
      scene.add(DOT, unlit(edge), Transform.at(place.plus(BEHIND.times(2))).scale(1.3 * size));
    }
  }

  private static Material unlit(Color color) {
    return Material.of(color).lit(false);
  }
}
