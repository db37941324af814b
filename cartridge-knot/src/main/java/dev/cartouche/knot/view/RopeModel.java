package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.kit.motion.Ticks;
import dev.cartouche.kit.scene.Shapes;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.spi.Material;
import dev.cartouche.spi.Mesh;
import dev.cartouche.spi.Scene;
import dev.cartouche.spi.Transform;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;

/** The picture of a rope. It keeps its mesh until the rope has visibly moved. */
final class RopeModel {
  private static final double UNSEEN = 0.006;
  private static final double STRAIGHT_ENOUGH = 0.008;
  private static final int LEAVING_TICKS = Ticks.in(0.75);

  final Cord cord;
  private final Fittings fittings;
  private List<Vec3> shown;
  private Mesh tube;
  private int ticksGone = -1;

  RopeModel(Cord cord, Fittings fittings) {
    this.fittings = fittings;
    this.cord = cord;
    shown = cord.path();
    tube = tube(shown);
  }

  /** Starts to rise and fade. From now on the model moves its own rope. */
  void leave() {
    ticksGone = 0;
    cord.floatAway();
  }

  boolean leaving() {
    return ticksGone >= 0;
  }

  boolean gone() {
    return ticksGone >= LEAVING_TICKS;
  }

  void tick() {
    if (leaving()) {
      ticksGone++;
      drift();
    }
    List<Vec3> path = cord.path();
    for (int node = 0; node < path.size(); node++) {
      if (path.get(node).minus(shown.get(node)).length() > UNSEEN) {
        shown = path;
        tube = tube(path);
        return;
      }
    }
  }

  void draw(Scene scene, Surfaces surfaces) {
    Material rope = faded(surfaces.rope(cord.rope));
    Material twine = faded(surfaces.whipping(cord.rope));
    scene.add(tube, rope, Transform.IDENTITY);
    double facing = Math.atan2(cord.heading().x(), cord.heading().z());
    for (Side side : Side.values()) {
      double turn = side == Side.A ? facing : facing + Math.PI;
      Transform loop = Transform.at(cord.loop(side)).rotateY(turn).scale(cord.tip(side).scale());
      scene.add(fittings.loop(), rope, loop);
      scene.add(fittings.whipping(), twine, alongEnd(side));
    }
  }

  /** Stands the y axis on an end of the rope, pointing the way that it leaves its loop. */
  private Transform alongEnd(Side side) {
    Vec3 end = shown.get(side == Side.A ? 0 : Cord.LAST);
    Vec3 way = Vec3.ZERO;
    for (int node = 1; node <= Cord.LAST && way.length() < Fittings.WHIPPING_LENGTH; node++) {
      way = shown.get(side == Side.A ? node : Cord.LAST - node).minus(end);
    }
    return Transform.at(end.plus(way.unit().times(0.02)))
        .rotateY(Math.atan2(way.x(), way.z()))
        .rotateX(Math.atan2(Math.hypot(way.x(), way.z()), way.y()));
  }

  private void drift() {
    double time = (double) ticksGone / LEAVING_TICKS;
    for (Side side : Side.values()) {
      Vec3 at = cord.tip(side).position();
      cord.tip(side).moveTo(Vec3.of(at.x(), 0.5 + 1.1 * time + 1.2 * time * time, at.z()));
    }
    cord.moveTips();
    cord.sway();
    cord.drape();
  }

  private Material faded(Material material) {
    if (!leaving()) {
      return material;
    }
    double time = (double) ticksGone / LEAVING_TICKS;
    return material.opacity(1 - Ease.smooth((time - 0.35) / 0.65));
  }

  /** Leaves out the nodes of straight stretches, which are most of a rope. */
  private Mesh tube(List<Vec3> path) {
    List<Vec3> kept = new ArrayList<>(List.of(path.get(0)));
    int anchor = 0;
    for (int node = 1; node < path.size() - 1; node++) {
      if (node - anchor == 4 || bent(path, anchor, node + 1) || bent(path, node, node + 2)) {
        kept.add(path.get(node));
        anchor = node;
      }
    }
    kept.add(path.get(path.size() - 1));
    return Shapes.tube(kept, Cord.RADIUS, fittings.ropeSides(), Fittings.LAY);
  }

  private static boolean bent(List<Vec3> path, int from, int to) {
    for (int node = from + 1; node < to && to < path.size(); node++) {
      Vec3 straight = path.get(from).mix(path.get(to), (double) (node - from) / (to - from));
      if (straight.minus(path.get(node)).length() > STRAIGHT_ENOUGH) {
        return true;
      }
    }
    return false;
  }
}
