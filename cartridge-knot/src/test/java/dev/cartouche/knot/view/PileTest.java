package dev.cartouche.knot.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.knot.rules.Levels;
import dev.cartouche.knot.rules.Move;
import dev.cartouche.knot.rules.Outcome;
import dev.cartouche.knot.rules.Peg;
import dev.cartouche.knot.rules.Rope;
import dev.cartouche.knot.rules.Solver;
import dev.cartouche.knot.rules.State;
import dev.cartouche.spi.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PileTest {
  private final NavigableMap<Integer, Cord> cords = new TreeMap<>();
  private BoardPlan plan;
  private Pile pile;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
  void ropesComeToRestOverOneAnotherAndOverPegsThroughoutAGame(int level) {
    State state = Levels.get(level).start();
    plan = new BoardPlan(state.level().grid(), 1, 1);
    pile = new Pile(plan.grid().pegs().stream().map(peg -> plan.at(peg, 0)).toList());
    for (Rope rope : state.ropes()) {
      cords.put(rope.id(), new Cord(rope.id(), ring(rope.a()), ring(rope.b())));
      pile.add(cords.get(rope.id()));
    }
    while (!state.won()) {
      settle();
      assertApart(state);
      Move move = Solver.hint(state).orElseThrow();
      Cord moved = cords.get(move.end().rope());
      pile.handle(moved);
      moved.tip(move.end().side()).moveTo(ring(move.to()));
      settle();
      Outcome outcome = state.apply(move);
      outcome.chain().forEach(freed -> pile.remove(cords.remove(freed.rope().id())));
      state = outcome.state();
    }
  }

  private void settle() {
    for (int tick = 0; tick < 180; tick++) {
      pile.tick();
    }
    assertThat(pile.asleep()).isTrue();
  }

  private void assertApart(State state) {
    for (Cord cord : cords.values()) {
      List<Vec3> points = dense(cord);
      points.forEach(point -> assertThat(point.y()).isBetween(Cord.RADIUS - 1e-9, 1.1));
      for (Cord other : cords.headMap(cord.rope).values()) {
        assertThat(nearest(points, dense(other)))
            .as("ropes %d and %d of %s", cord.rope, other.rope, state.ropes())
            .isGreaterThan(1.5 * Cord.RADIUS);
      }
      List<Vec3> posts = plan.grid().pegs().stream().map(peg -> plan.at(peg, 0.3)).toList();
      assertThat(nearest(points, posts)).as("rope %d and a peg", cord.rope).isGreaterThan(0.16);
    }
  }

  private static double nearest(List<Vec3> some, List<Vec3> others) {
    double least = Double.MAX_VALUE;
    for (Vec3 one : some) {
      for (Vec3 other : others) {
        least = Math.min(least, one.minus(other).length());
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
