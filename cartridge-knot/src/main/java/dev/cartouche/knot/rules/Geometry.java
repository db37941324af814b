package dev.cartouche.knot.rules;

/** Questions about segments between pegs, answered exactly in integers. */
final class Geometry {
  private Geometry() {}

  /** Whether the closed segments ab and cd share a point. */
  static boolean meet(Peg a, Peg b, Peg c, Peg d) {
    // Segments on one line pass both side tests, so the boxes are what tell those apart.
    return overlap(a.column(), b.column(), c.column(), d.column())
        && overlap(a.row(), b.row(), c.row(), d.row())
        && Integer.signum(cross(a, b, c)) * Integer.signum(cross(a, b, d)) <= 0
        && Integer.signum(cross(c, d, a)) * Integer.signum(cross(c, d, b)) <= 0;
  }

  /** Whether the segment ab comes within a fifth of a grid unit of a third peg. */
  static boolean grazes(Peg a, Peg b, Peg peg) {
    // Past either end the nearest point is that end, and pegs are a whole unit apart.
    boolean alongside = dot(a, b, peg) > 0 && dot(b, a, peg) > 0;
    int area = cross(a, b, peg);
    return alongside && 25 * area * area <= squaredDistance(a, b);
  }

  static int squaredDistance(Peg a, Peg b) {
    return dot(a, b, b);
  }

  private static boolean overlap(int a, int b, int c, int d) {
    return Math.min(a, b) <= Math.max(c, d) && Math.min(c, d) <= Math.max(a, b);
  }

  private static int cross(Peg origin, Peg p, Peg q) {
    return (p.column() - origin.column()) * (q.row() - origin.row())
        - (p.row() - origin.row()) * (q.column() - origin.column());
  }

  private static int dot(Peg origin, Peg p, Peg q) {
    return (p.column() - origin.column()) * (q.column() - origin.column())
        + (p.row() - origin.row()) * (q.row() - origin.row());
  }
}
