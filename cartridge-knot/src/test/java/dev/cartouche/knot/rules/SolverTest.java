package dev.cartouche.knot.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SolverTest {
  @Property(seed = "3", tries = 150)
  void matchesBreadthFirstSearchOnACrowdedBoard(@ForAll long seed) {
    assertShortest(Layouts.scattered(new Grid(3, 3), 4, seed));
  }

  @Property(seed = "4", tries = 40)
  void matchesBreadthFirstSearchOnARoomyBoard(@ForAll long seed) {
    assertShortest(Layouts.scattered(new Grid(3, 4), 4, seed));
  }

  @Test
  void matchesBreadthFirstSearchWhereTheCoverIsNotEnough() {
    List<State> hard = beyondTheirCover();
    assertEquals(10, hard.size());
    hard.forEach(SolverTest::assertShortest);
  }

  @Property(seed = "5", tries = 200)
  void provesItsAnswerOnTheLargestBoard(@ForAll long seed) {
    State state = Layouts.scattered(new Grid(5, 6), 9, seed);
    Solution solution = Solver.solve(state).orElseThrow();
    assertTrue(solution.shortest());
    assertTrue(play(state, solution).won());
  }

  @Test
  void shortOfWorkItStillWinsButClaimsLess() {
    State state = Layouts.start(5, 6, "45-21 13-33 23-03 00-42 35-30 43-31 44-22 12-14 41-02");
    Solution solution = Solver.solve(state.level().grid(), state.ropes(), 20).orElseThrow();
    assertFalse(solution.shortest());
    assertTrue(play(state, solution).won());
  }

  @Test
  void aWonLevelHasNoHint() {
    assertEquals(Optional.empty(), Solver.hint(new State(Levels.get(1), List.of(), 1, 300)));
  }

  private static List<State> beyondTheirCover() {
    return LongStream.range(0, 5000)
        .mapToObj(seed -> Layouts.scattered(new Grid(3, 3), 4, seed))
        .filter(s -> Solver.solve(s).orElseThrow().moves().size() > new Tangle(s.ropes()).cover())
        .limit(10)
        .toList();
  }

  private static void assertShortest(State state) {
    Solution solution = Solver.solve(state).orElseThrow();
    assertTrue(play(state, solution).won());
    assertTrue(solution.shortest());
    assertEquals(breadthFirst(state), solution.moves().size());
  }

  private static State play(State start, Solution solution) {
    State state = start;
    for (Move move : solution.moves()) {
      state = state.apply(move).state();
    }
    return state;
  }

  private static int breadthFirst(State start) {
    if (start.won()) {
      return 0;
    }
    Set<List<Rope>> seen = new HashSet<>();
    Queue<State> queue = new ArrayDeque<>(List.of(start));
    while (true) {
      State state = queue.remove();
      List<Peg> empty = state.emptyPegs();
      for (End end : state.ends()) {
        for (Peg peg : empty) {
          State next = state.apply(new Move(end, peg)).state();
          if (next.won()) {
            return next.moves();
          }
          if (seen.add(next.ropes())) {
            queue.add(next);
          }
        }
      }
    }
  }
}
