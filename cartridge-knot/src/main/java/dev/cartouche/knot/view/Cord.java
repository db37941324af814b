package dev.cartouche.knot.view;

import dev.cartouche.kit.motion.Ease;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One simulated rope: an elastic string between two rings. Its nodes stay evenly spread along the
 * line between them and move only up and sideways, so it never folds. At rest it lies over the
 * segment that the rules see, but for bending round pegs that it would graze.
 */
final class Cord {
  static final int LAST = 44;
  static final double RADIUS = 0.098;
  static final double RING_RADIUS = 0.175;
  static final double RING_THICKNESS = 0.082;
  static final double RING_REACH = RING_RADIUS + RING_THICKNESS;

  // For one step. The string is stable while TENSION + 2 * VISCOSITY is under 1.
  private static final double TENSION = 0.6;
  private static final double VISCOSITY = 0.15;
  private static final double FALL_DAMPING = 0.972;
  private static final double SWING_DAMPING = 0.966;

  /** The curvature of a rope that hangs between pegs. */
  private static final double SLACK = 0.5;

  /** How much of the rings' sideways motion the rope between them lags by. */
  private static final double INERTIA = 0.45;

  /** A peg nearer than this to the rope's line is on it, but for jitter. */
  private static final double DEAD_CENTER = 0.1;

  final int rope;
  final double[] height = new double[LAST + 1];

  /** The least height of each node, set by the board and by pegs. */
  final double[] floor = new double[LAST + 1];

  /** How far to each side pegs let each node be. */
  private final double[] leastSwing = new double[LAST + 1];

  private final double[] mostSwing = new double[LAST + 1];
  private final double[] before = new double[LAST + 1];
  private final double[] fall = new double[LAST + 1];
  private final double[] swing = new double[LAST + 1];
  private final double[] swingSpeed = new double[LAST + 1];
  private final Tip a;
  private final Tip b;
  private Vec3 start = Vec3.ZERO;
  private Vec3 heading = Vec3.of(1, 0, 0);
  private double length;
  private boolean floating;

  /** Grows from 0 to 1 once both rings are down, as the rope slides off the pegs it grazes. */
  private double seated = 1;

  Cord(int rope, Vec3 endA, Vec3 endB) {
    this.rope = rope;
    a = new Tip(endA);
    b = new Tip(endB);
    span();
    Arrays.fill(height, endA.y());
    clearObstacles();
  }

  Tip tip(Side side) {
    return side == Side.A ? a : b;
  }

  /** The level direction from end A to end B. */
  Vec3 heading() {
    return heading;
  }

  /** The distance between two nodes, seen from above. */
  double spacing() {
    return length / LAST;
  }

  /** From now on it bows upwards, and rests on nothing. */
  void floatAway() {
    floating = true;
    clearObstacles();
  }

  void clearObstacles() {
    Arrays.fill(floor, RADIUS);
    Arrays.fill(leastSwing, Double.NEGATIVE_INFINITY);
    Arrays.fill(mostSwing, Double.POSITIVE_INFINITY);
  }

  /**
   * Keeps the rope this far from a peg, on the side on which the rules see it pass. A rope that
   * goes straight across the peg is left to lie over it.
   */
  void skirt(Vec3 peg, double reach) {
    Vec3 offset = peg.minus(start);
    double aside = sideways(offset);
    double along = offset.dot(heading);
    if (Math.abs(aside) < DEAD_CENTER || Math.abs(aside) > reach + 0.2) {
      return;
    }
    for (int node = 1; node < LAST; node++) {
      double past = Math.max(0, Math.abs(node * spacing() - along) - spacing() / 2);
      if (past < reach && seated > 0) {
        double room = Math.abs(aside) - Math.sqrt(reach * reach - past * past) + 0.5 * (1 - seated);
        if (aside > 0) {
          mostSwing[node] = Math.min(mostSwing[node], room);
        } else {
          leastSwing[node] = Math.max(leastSwing[node], -room);
        }
      }
    }
  }

  /** Sets it swinging, by about this many units for each unit of its length. */
  void pluck(double amount) {
    for (int node = 1; node < LAST; node++) {
      swingSpeed[node] += 0.06 * amount * length * Math.sin(Math.PI * node / LAST);
    }
  }

  /** Moves the rings on by a tick. */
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
  }

  /** Lets tension and weight move the nodes for one step, ignoring what is in the way. */
  void beginStep() {
    double lift = Math.max(a.lift(), b.lift());
    // A lifted rope is drawn tighter, so that it hangs in a curve and does not lie on the board.
    double taut = Math.min(SLACK * 2.5, 3.4 / Math.max(1, length * length));
    double curvature = floating ? -taut : Ease.mix(SLACK, taut, lift);
    System.arraycopy(height, 0, before, 0, height.length);
    vibrate(height, fall, TENSION * curvature * spacing() * spacing(), FALL_DAMPING);
    vibrate(swing, swingSpeed, 0, SWING_DAMPING);
    for (int node = 1; node < LAST; node++) {
      double allowed = Math.max(leastSwing[node], Math.min(mostSwing[node], swing[node]));
      swingSpeed[node] = allowed == swing[node] ? swingSpeed[node] : 0;
      swing[node] = allowed;
    }
    restOnFloor();
  }

  void restOnFloor() {
    for (int node = 1; node < LAST; node++) {
      height[node] = Math.max(height[node], floor[node]);
    }
  }

  /** Whatever stopped a node takes its speed away, but gives it none: ropes do not bounce. */
  void endStep() {
    for (int node = 1; node < LAST; node++) {
      double moved = height[node] - before[node];
      fall[node] = Math.max(Math.min(0, fall[node]), Math.min(Math.max(0, fall[node]), moved));
    }
  }

  double x(int node) {
    return start.x() + heading.x() * node * spacing() - heading.z() * swing[node];
  }

  double z(int node) {
    return start.z() + heading.z() * node * spacing() + heading.x() * swing[node];
  }

  /** The place on the rope nearest to a point seen from above, as a node number with a fraction. */
  double nearest(double x, double z) {
    double along = (x - start.x()) * heading.x() + (z - start.z()) * heading.z();
    return LAST * Ease.clamp(along / length);
  }

  /** How far a point is from a place on the rope, seen from above. */
  double distance(double place, double x, double z) {
    int node = Math.min(LAST - 1, (int) place);
    double dx = Ease.mix(x(node), x(node + 1), place - node) - x;
    double dz = Ease.mix(z(node), z(node + 1), place - node) - z;
    return Math.sqrt(dx * dx + dz * dz);
  }

  double slope(int node) {
    int from = Math.max(0, node - 2);
    int to = Math.min(LAST, node + 2);
    return Math.abs(height[to] - height[from]) / ((to - from) * spacing());
  }

  /** Whether a place is so near a peg that the rope cannot rise there. */
  boolean pinnedAt(double place) {
    boolean first = place < LAST / 2.0;
    return (first ? place : LAST - place) * spacing() < 0.34 && (first ? a : b).lift() < 1;
  }

  List<Vec3> path() {
    List<Vec3> path = new ArrayList<>(LAST + 1);
    for (int node = 0; node <= LAST; node++) {
      path.add(Vec3.of(x(node), height[node], z(node)));
    }
    return path;
  }

  /** Stretches the string from the side of one ring to the side of the other. */
  private void span() {
    Vec3 from = a.position();
    Vec3 to = b.position();
    Vec3 level = Vec3.of(to.x() - from.x(), 0, to.z() - from.z());
    heading = level.length() > 1e-6 ? level.unit() : heading;
    start = from.plus(heading.times(RING_RADIUS * a.scale()));
    length = Math.max(0.01, level.length() - RING_RADIUS * (a.scale() + b.scale()));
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
