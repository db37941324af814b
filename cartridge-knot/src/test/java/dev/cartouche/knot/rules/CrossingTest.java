package dev.cartouche.knot.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossingTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "an X, 00-22 02-20, true",
    "over the other's peg, 00-20 10-12, true",
    "overlapping on one line, 00-22 11-33, true",
    "one inside the other, 00-04 01-02, true",
    "apart on one line, 00-11 22-33, false",
    "parallel, 00-21 01-22, false",
    "stopping short, 00-20 11-13, false",
    "a near miss, 00-34 23-05, false"
  })
  void touchingCounts(String name, String layout, boolean crosses) {
    List<Rope> ropes = Layouts.parse(layout);
    assertEquals(crosses, ropes.get(0).crosses(ropes.get(1)));
  }

  @Property(seed = "1", tries = 5000)
  void agreesWithSolvingForThePoint(@ForAll("ropes") Rope one, @ForAll("ropes") Rope other) {
    assertEquals(shareAPoint(one, other), one.crosses(other));
  }

  @Property(seed = "2")
  void ignoresOrderAndDirection(@ForAll("ropes") Rope one, @ForAll("ropes") Rope other) {
    Rope reversed = new Rope(0, one.b(), one.a());
    assertEquals(one.crosses(other), other.crosses(reversed));
  }

  @Provide
  Arbitrary<Rope> ropes() {
    Arbitrary<Peg> pegs = Arbitraries.of(new Grid(5, 6).pegs());
    return Combinators.combine(pegs, pegs)
        .as((a, b) -> new Rope(0, a, b))
        .filter(rope -> !rope.a().equals(rope.b()));
  }

  /** Cramer's rule on p + t r = q + u s; parallel ropes can only meet on a peg, so try each. */
  private static boolean shareAPoint(Rope p, Rope q) {
    double rx = p.b().column() - p.a().column();
    double ry = p.b().row() - p.a().row();
    double sx = q.b().column() - q.a().column();
    double sy = q.b().row() - q.a().row();
    double determinant = rx * sy - ry * sx;
    if (determinant == 0) {
      return new Grid(5, 6).pegs().stream().anyMatch(peg -> liesOn(peg, p) && liesOn(peg, q));
    }
    double dx = q.a().column() - p.a().column();
    double dy = q.a().row() - p.a().row();
    double t = (dx * sy - dy * sx) / determinant;
    double u = (dx * ry - dy * rx) / determinant;
    return t >= 0 && t <= 1 && u >= 0 && u <= 1;
  }

  private static boolean liesOn(Peg peg, Rope rope) {
    return distance(rope.a(), peg) + distance(peg, rope.b()) - distance(rope.a(), rope.b()) < 1e-9;
  }

  private static double distance(Peg a, Peg b) {
    return Math.hypot(a.column() - b.column(), a.row() - b.row());
  }
}
