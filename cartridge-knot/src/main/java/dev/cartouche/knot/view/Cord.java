package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One simulated rope: an elastic string between two loops. Its nodes stay evenly spread along the
 * line between them and move only up and sideways, so it never folds. At rest it lies over the
 * segment that the rules see, but for bending round pegs that it would graze.
 *
 * <p>Seen at a slant, a rope on top of a pile would seem to lie further back than it does, across
 * loops that it does not cross. So a tied rope rises towards the eye and not straight up.
 */
final class Cord {
  static final int LAST = 44;
  static final double RADIUS = 0.074;
  static final double LOOP_RADIUS = 0.14;
  static final double LOOP_THICKNESS = 0.062;
  static final double LOOP_REACH = LOOP_RADIUS + LOOP_THICKNESS;

  private static final int STEPS_PER_TICK = 4;

  // For one step. The string is stable while TENSION + 2 * VISCOSITY is under 1.
  private static final double TENSION = 0.6;
  private static final double VISCOSITY = 0.15;
  private static final double FALL_DAMPING = 0.972;
  private static final double SWING_DAMPING = 0.966;

  /** The curvature of a rope that hangs between pegs. */
  private static final double SLACK = 0.9;

  /** How steeply a rope climbs to what it lies on. */
  private static final double RAMP = 0.6;

  /** How much of the loops' sideways motion the rope between them lags by. */
  private static final double INERTIA = 0.45;

  /** A peg nearer than this to the rope's line is on it, but for jitter. */
  private static final double DEAD_CENTER = 0.075;

  final int rope;
  private final Vec3 eye;
  private final double[] height = new double[LAST + 1];

  /** The least height of each node, set by the board, by pegs and by other ropes. */
  private final double[] floor = new double[LAST + 1];

  /** How far to each side pegs let each node be. */
  private final double[] leastSwing = new double[LAST + 1];

  private final double[] mostSwing = new double[LAST + 1];
  private final double[] fall = new double[LAST + 1];
  private final double[] swing = new double[LAST + 1];
  private final double[] swingSpeed = new double[LAST + 1];
  private final Tip a;
  private final Tip b;
  private Vec3 start = Vec3.ZERO;
  private Vec3 heading = Vec3.of(1, 0, 0);
  private double length;
  private boolean floating;
  private List<Vec3> path;

  /** Grows from 0 to 1 once both loops are down, as the rope slides off the pegs it grazes. */
  private double seated = 1;

  Cord(int rope, Vec3 endA, Vec3 endB, Vec3 eye) {
    this.rope = rope;
    this.eye = eye;
    a = new Tip(endA);
    b = new Tip(endB);
    span();
    Arrays.fill(height, endA.y());
    clearObstacles();
    path = trace();
  }

  Tip tip(Side side) {
    return side == Side.A ? a : b;
  }

  /** The level direction from end A to end B. */
  Vec3 heading() {
    return heading;
  }

  /** Where its nodes are drawn. */
  List<Vec3> path() {
    return path;
  }

  /** Where the middle of a loop is drawn. */
  Vec3 loop(Side side) {
    Vec3 place = tip(side).position();
    return place.plus(slant(place).times(lean(side == Side.A ? 0 : LAST)));
  }

  /** Whether both loops are on pegs. */
  boolean tied() {
    return seated > 0;
  }

  /** Whether it runs straight across a peg that is not its own. */
  boolean across(Vec3 peg) {
    Vec3 offset = peg.minus(start);
    double along = offset.dot(heading);
    return Math.abs(sideways(offset)) < DEAD_CENTER && along > 0 && along < length;
  }

  /** From now on it bows upwards, and rests on nothing. */
  void floatAway() {
    floating = true;
  }

  /** Sets it swinging, by about this many units for each unit of its length. */
  void pluck(double amount) {
    for (int node = 1; node < LAST; node++) {
      swingSpeed[node] += 0.06 * amount * length * Math.sin(Math.PI * node / LAST);
    }
  }

  /** The first part of a tick: moves the loops, and forgets what was in the way. */
  void moveTips() {
    Vec3 oldA = a.position();
    Vec3 oldB = b.position();
    a.tick();
    b.tick();
    span();
    seated = a.lift() < 0.5 && b.lift() < 0.5 ? Math.min(1, seated + 0.08) : 0;
    double shiftA = sideways(a.position().minus(oldA));
    double shiftB = sideways(b.position().minus(oldB));
    for (int node = 1; node < LAST; node++) {
      double share = (double) node / LAST;
      double arch = 4 * share * (1 - share);
      double limit = Math.max(Math.abs(swing[node]), 0.12 * length * arch);
      double lagged = swing[node] - INERTIA * arch * Ease.mix(shiftA, shiftB, share);
      swing[node] = Math.max(-limit, Math.min(limit, lagged));
    }
    clearObstacles();
  }

  /**
   * Keeps the rope this far from a peg, on the side on which the rules see it pass. A rope that
   * goes straight across the peg is left to lie over it.
   */
  void skirt(Vec3 peg, double reach) {
    Vec3 offset = peg.minus(start);
    double aside = sideways(offset);
    double along = offset.dot(heading);
    if (!tied() || Math.abs(aside) < DEAD_CENTER || Math.abs(aside) > reach + 0.2) {
      return;
    }
    for (int node = first(along - reach); node <= last(along + reach); node++) {
      double past = Math.max(0, Math.abs(node * spacing() - along) - spacing() / 2);
      if (past < reach) {
        double room = Math.abs(aside) - Math.sqrt(reach * reach - past * past) + 0.5 * (1 - seated);
        if (aside > 0) {
          mostSwing[node] = Math.min(mostSwing[node], room);
        } else {
          leastSwing[node] = Math.max(leastSwing[node], -room);
        }
      }
    }
  }

  /** The second part of a tick: moves the nodes sideways, clear of what it is to skirt. */
  void sway() {
    for (int step = 0; step < STEPS_PER_TICK; step++) {
      vibrate(swing, swingSpeed, 0, SWING_DAMPING);
      for (int node = 1; node < LAST; node++) {
        double allowed = Math.max(leastSwing[node], Math.min(mostSwing[node], swing[node]));
        swingSpeed[node] = allowed == swing[node] ? swingSpeed[node] : 0;
        swing[node] = allowed;
      }
    }
  }

  /** Keeps the rope above a ball, wherever it passes over it. */
  void lieOn(Vec3 center, double radius) {
    double reach = radius + RADIUS;
    double along = (center.x() - start.x()) * heading.x() + (center.z() - start.z()) * heading.z();
    double aside = (center.z() - start.z()) * heading.x() - (center.x() - start.x()) * heading.z();
    int nearest = (int) (LAST * Ease.clamp(along / length));
    if (Math.abs(aside - swing[nearest]) > reach + 0.7 * center.y() + 0.1) {
      return;
    }
    // The ball, where this rope's own lean makes it seem to be.
    Vec3 back = slant(center).times(lean(nearest));
    along -= back.dot(heading);
    aside -= sideways(back);
    // The rope's nearest point to it can fall between two nodes.
    double room = reach * reach + spacing() * spacing() / 4;
    for (int node = first(along - reach); node <= last(along + reach); node++) {
      double past = node * spacing() - along;
      double rise = room - past * past - (swing[node] - aside) * (swing[node] - aside);
      if (rise > 0) {
        floor[node] = Math.max(floor[node], center.y() + Math.sqrt(rise));
      }
    }
  }

  /** The last part of a tick: lets the nodes fall onto what it is to lie on. */
  void drape() {
    for (int node = 2; node < LAST; node++) {
      floor[node] = Math.max(floor[node], floor[node - 1] - RAMP * spacing());
    }
    for (int node = LAST - 2; node > 0; node--) {
      floor[node] = Math.max(floor[node], floor[node + 1] - RAMP * spacing());
    }
    // A lifted rope is drawn tighter, so that it hangs in a curve and does not lie on the board.
    double taut = Math.min(1.25, 3.4 / Math.max(1, length * length));
    double curvature = floating ? -taut : Ease.mix(SLACK, taut, Math.max(a.lift(), b.lift()));
    for (int step = 0; step < STEPS_PER_TICK; step++) {
      vibrate(height, fall, TENSION * curvature * spacing() * spacing(), FALL_DAMPING);
      for (int node = 1; node < LAST; node++) {
        if (height[node] < floor[node]) {
          // Whatever stops a node takes its speed away, but gives it none: ropes do not bounce.
          height[node] = floor[node];
          fall[node] = 0;
        }
      }
    }
    path = trace();
  }

  /** The distance between two nodes, seen from above. */
  double spacing() {
    return length / LAST;
  }

  /** The first free node that is at about this distance along the rope, or further. */
  private int first(double along) {
    return Math.max(1, (int) Math.floor(along / spacing()));
  }

  private int last(double along) {
    return (int) Math.min(LAST - 1, Math.ceil(along / spacing()));
  }

  private List<Vec3> trace() {
    List<Vec3> nodes = new ArrayList<>(LAST + 1);
    for (int node = 0; node <= LAST; node++) {
      Vec3 upright =
          Vec3.of(
              start.x() + heading.x() * node * spacing() - heading.z() * swing[node],
              height[node],
              start.z() + heading.z() * node * spacing() + heading.x() * swing[node]);
      nodes.add(upright.plus(slant(upright).times(lean(node))));
    }
    return nodes;
  }

  /** The level shift that makes a point seem to be at the height of the tied loops. */
  private Vec3 slant(Vec3 point) {
    double share = (point.y() - BoardPlan.RING_HEIGHT) / (eye.y() - BoardPlan.RING_HEIGHT);
    return Vec3.of(share * (eye.x() - point.x()), 0, share * (eye.z() - point.z()));
  }

  /** How much of its slant a node takes: none at a lifted end, which should be seen to rise. */
  private double lean(int node) {
    return 1 - Ease.mix(a.lift(), b.lift(), (double) node / LAST);
  }

  private void clearObstacles() {
    Arrays.fill(floor, RADIUS);
    Arrays.fill(leastSwing, Double.NEGATIVE_INFINITY);
    Arrays.fill(mostSwing, Double.POSITIVE_INFINITY);
  }

  /** Stretches the string from the side of one loop to the side of the other. */
  private void span() {
    Vec3 from = a.position();
    Vec3 to = b.position();
    Vec3 level = Vec3.of(to.x() - from.x(), 0, to.z() - from.z());
    heading = level.length() > 1e-6 ? level.unit() : heading;
    start = from.plus(heading.times(LOOP_RADIUS * a.scale()));
    length = Math.max(0.01, level.length() - LOOP_RADIUS * (a.scale() + b.scale()));
    height[0] = from.y();
    height[LAST] = to.y();
  }

  private double sideways(Vec3 shift) {
    return heading.x() * shift.z() - heading.z() * shift.x();
  }

  private static void vibrate(double[] place, double[] speed, double weight, double damping) {
    double previous = 0;
    for (int node = 1; node < LAST; node++) {
      double own = speed[node];
      double pull = TENSION * (place[node - 1] + place[node + 1] - 2 * place[node]);
      double drag = VISCOSITY * (previous + speed[node + 1] - 2 * own);
      speed[node] = (own + pull + drag - weight) * damping;
      previous = own;
    }
    for (int node = 1; node < LAST; node++) {
      place[node] += speed[node];
    }
  }
}
