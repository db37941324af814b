package dev.cartouche.knot.view;

import dev.cartouche.knot.rules.Side;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The ropes on a board, draped over its pegs and one another. It sleeps once they are still. */
final class Pile {
  static final int STEPS_PER_TICK = 4;
  static final double CAP_RADIUS = 0.148;

  private static final int SETTLING_TICKS = 100;
  private static final double CAP_REACH = CAP_RADIUS + Cord.RADIUS;
  private static final double RING_CLEARANCE = Cord.RING_THICKNESS + Cord.RADIUS;

  /** The height of the widest part of a cap. */
  private static final double SHOULDER = 0.33;

  private final List<Vec3> pegs;

  /** The least recently moved first. */
  private final List<Cord> cords = new ArrayList<>();

  private final List<Overlap> overlaps = new ArrayList<>();
  private int ticksAwake;

  Pile(List<Vec3> pegs) {
    this.pegs = pegs;
  }

  void add(Cord cord) {
    cords.forEach(other -> overlaps.add(new Overlap(other, cord)));
    cords.add(cord);
    wake();
  }

  void remove(Cord cord) {
    cords.remove(cord);
    overlaps.removeIf(overlap -> overlap.first.equals(cord) || overlap.second.equals(cord));
    wake();
  }

  /** Notes that a rope is being moved, so that it passes over any other that it comes to. */
  void handle(Cord cord) {
    cords.remove(cord);
    cords.add(cord);
  }

  void wake() {
    ticksAwake = SETTLING_TICKS;
  }

  boolean asleep() {
    return ticksAwake == 0;
  }

  void tick() {
    if (cords.stream().anyMatch(cord -> !cord.tip(Side.A).still() || !cord.tip(Side.B).still())) {
      wake();
    }
    if (asleep()) {
      return;
    }
    ticksAwake--;
    cords.forEach(Cord::moveTips);
    cords.forEach(this::findObstacles);
    for (Overlap overlap : overlaps) {
      overlap.survey(cords.indexOf(overlap.second) > cords.indexOf(overlap.first));
    }
    List<Overlap> stacked = stack();
    for (int step = 0; step < STEPS_PER_TICK; step++) {
      cords.forEach(Cord::beginStep);
      for (int pass = 0; pass < 3; pass++) {
        stacked.forEach(Overlap::separate);
        cords.forEach(Cord::restOnFloor);
      }
      cords.forEach(Cord::endStep);
    }
  }

  /**
   * The overlaps that touch. Ropes woven in a tight circle, each over the next, would climb on one
   * another for ever, so the crossing that would close such a circle is turned over.
   */
  private List<Overlap> stack() {
    List<Overlap> stacked = new ArrayList<>();
    for (Overlap overlap :
        overlaps.stream()
            .filter(Overlap::touching)
            .sorted(Comparator.comparing(each -> !each.forced()))
            .toList()) {
      if (!overlap.forced()
          && above(
              overlap.lower(), overlap.upper(), stacked.stream().filter(overlap::near).toList())) {
        overlap.swap();
      }
      stacked.add(overlap);
    }
    return stacked;
  }

  /** Whether one rope lies on another, directly or on ropes that do. */
  private static boolean above(Cord top, Cord bottom, List<Overlap> among) {
    List<Cord> beneath = new ArrayList<>(List.of(top));
    for (int i = 0; i < beneath.size(); i++) {
      for (Overlap overlap : among) {
        if (overlap.upper().equals(beneath.get(i)) && !beneath.contains(overlap.lower())) {
          beneath.add(overlap.lower());
        }
      }
    }
    return beneath.contains(bottom);
  }

  private void findObstacles(Cord cord) {
    cord.clearObstacles();
    for (Vec3 peg : pegs) {
      if (!over(cord.tip(Side.A), peg) && !over(cord.tip(Side.B), peg)) {
        obstruct(cord, peg, false);
      }
    }
    for (Cord other : cords) {
      for (Side side : Side.values()) {
        if (!other.equals(cord) && other.tip(side).lift() < 0.5) {
          obstruct(cord, other.tip(side).position(), true);
        }
      }
    }
  }

  private static boolean over(Tip tip, Vec3 peg) {
    Vec3 apart = tip.position().minus(peg);
    return apart.x() * apart.x() + apart.z() * apart.z() < CAP_REACH * CAP_REACH;
  }

  private static void obstruct(Cord cord, Vec3 center, boolean ring) {
    cord.skirt(center, ring ? Cord.RING_RADIUS + RING_CLEARANCE : CAP_REACH);
    if (cord.distance(cord.nearest(center.x(), center.z()), center.x(), center.z()) > 0.5) {
      return;
    }
    for (int node = 1; node < Cord.LAST; node++) {
      double apart = cord.distance(node, center.x(), center.z());
      double height =
          ring
              ? dome(
                  Math.max(0, apart - Cord.RING_RADIUS), RING_CLEARANCE, center.y(), RING_CLEARANCE)
              : dome(apart, CAP_REACH, SHOULDER, BoardPlan.PEG_HEIGHT + Cord.RADIUS - SHOULDER);
      cord.floor[node] = Math.max(cord.floor[node], height);
    }
  }

  /** A rounded top, and nothing beside it. */
  private static double dome(double apart, double reach, double base, double rise) {
    double share = apart / reach;
    return share < 0.96 ? base + rise * Math.sqrt(1 - share * share) : 0;
  }
}
