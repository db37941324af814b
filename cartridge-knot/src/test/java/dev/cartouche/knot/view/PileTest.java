package dev.cartouche.knot.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.knot.rules.End;
import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Outcome;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Rope;
import dev.cartouche.knot.rules.Side;
import dev.cartouche.knot.rules.Solver;
import dev.cartouche.knot.rules.State;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PileTest {
  private static final Vec3 EYE = Vec3.of(0, 15, 8);

  /** Ropes that are this far apart have pressed into each other by a quarter of their width. */
  private static final double SQUEEZED = 1.5 * Cord.RADIUS;

  private final NavigableMap<Integer, Cord> cords = new TreeMap<>();
  private BoardPlan plan;
  private Pile pile;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void ropesComeToRestOverOneAnotherAndOverPegsThroughoutAGame(int level) {
    State state = lay(level);
    while (!state.won()) {
      assertApart(state);
      Move move = Solver.hint(state).orElseThrow();
      send(move.end(), ring(move.to()));
      settle();
      Outcome outcome = state.apply(move);
      outcome.chain().forEach(freed -> pile.remove(cords.remove(freed.rope().id())));
      state = outcome.state();
      settle();
    }
  }

  @Test
  void aRopeThatIsDraggedRoundTheBoardNeverPassesThroughAnother() {
    State state = lay(10);
    for (Rope rope : state.ropes()) {
      End end = new End(rope.id(), rope.id() % 2 == 0 ? Side.A : Side.B);
      Cord held = cords.get(end.rope());
      for (int tick = 0; tick < 45; tick++) {
        double angle = 2 * Math.PI * tick / 40;
        send(end, Vec3.of(2.2 * Math.cos(angle), BoardPlan.LIFT_HEIGHT, 2.6 * Math.sin(angle)));
        pile.tick();
        List<Vec3> points = dense(held);
        for (Cord other : cords.values()) {
          if (!other.equals(held)) {
            assertThat(nearest(points, dense(other)))
                .as("%s and rope %d at tick %d", end, other.rope, tick)
                .isGreaterThan(SQUEEZED);
          }
        }
      }
      send(end, ring(state.peg(end).orElseThrow()));
      settle();
      assertApart(state);
    }
  }

  private State lay(int level) {
    State state = Levels.get(level).start();
    plan = new BoardPlan(state.level().grid(), 1, 1);
    pile = new Pile(plan.grid().pegs().stream().map(peg -> plan.at(peg, 0)).toList());
    for (Rope rope : state.ropes()) {
      cords.put(rope.id(), new Cord(rope.id(), ring(rope.a()), ring(rope.b()), EYE));
    }
    cords.values().stream().sorted(Comparator.comparingDouble(Cord::spacing)).forEach(pile::add);
    settle();
    return state;
  }

  private void send(End end, Vec3 place) {
    cords.get(end.rope()).tip(end.side()).moveTo(place);
    pile.raise(cords.get(end.rope()));
  }

  private void settle() {
    for (int tick = 0; tick < 180; tick++) {
      pile.tick();
    }
    assertThat(cords.values()).noneMatch(pile::awake);
  }

  private void assertApart(State state) {
    for (Cord cord : cords.values()) {
      List<Vec3> points = dense(cord);
      assertThat(points).allMatch(point -> point.y() > Cord.RADIUS - 1e-9 && point.y() < 1.1);
      for (Cord other : cords.headMap(cord.rope).values()) {
        assertThat(nearest(points, dense(other)))
            .as("ropes %d and %d of %s", cord.rope, other.rope, state.ropes())
            .isGreaterThan(SQUEEZED);
      }
      List<Vec3> posts = plan.grid().pegs().stream().map(peg -> plan.at(peg, 0.25)).toList();
      assertThat(nearest(points, posts)).as("rope %d and a peg", cord.rope).isGreaterThan(0.13);
    }
  }

  /** The least distance between two rows of points, or 0.5 if it is more. */
  private static double nearest(List<Vec3> some, List<Vec3> others) {
    double least = 0.5;
    for (Vec3 one : some) {
      for (Vec3 other : others) {
        if (Math.abs(one.x() - other.x()) < least && Math.abs(one.z() - other.z()) < least) {
          least = Math.min(least, one.minus(other).length());
        }
      }
    }
    return least;
  }

  private static List<Vec3> dense(Cord cord) {
    List<Vec3> path = cord.path();
    List<Vec3> points = new ArrayList<>();
    for (int step = 0; step < 3 * Cord.LAST; step++) {
      points.add(path.get(step / 3).mix(path.get(step / 3 + 1), step % 3 / 3.0));
    }
    return points;
  }

  private Vec3 ring(Peg peg) {
    return plan.at(peg, BoardPlan.RING_HEIGHT);
  }
}
