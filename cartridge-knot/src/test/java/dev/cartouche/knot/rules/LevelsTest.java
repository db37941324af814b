package dev.cartouche.knot.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LevelsTest {
  static IntStream numbers() {
    return IntStream.rangeClosed(1, Levels.COUNT);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 3, 3, 2, 1, 1, 1",
    "2, 3, 4, 3, 2, 2, 2",
    "3, 4, 4, 3, 3, 3, 2",
    "4, 4, 4, 4, 4, 4, 3",
    "5, 4, 5, 5, 5, 5, 3",
    "6, 4, 5, 6, 7, 6, 4",
    "7, 5, 5, 6, 8, 6, 4",
    "8, 5, 6, 7, 10, 7, 5",
    "9, 5, 6, 8, 12, 8, 5",
    "10, 5, 6, 9, 14, 9, 6"
  })
  void hasItsSizeAndDifficulty(
      int number, int columns, int rows, int ropes, int crossings, int par, int shortest) {
    Level level = Levels.get(number);
    assertEquals(number, level.number());
    assertEquals(new Grid(columns, rows), level.grid());
    assertEquals(ropes, level.ropes().size());
    assertEquals(par, level.par());
    assertTrue(level.start().crossings() >= crossings);
    assertTrue(level.fewestMoves() >= shortest && level.fewestMoves() <= par);
  }

  @ParameterizedTest
  @MethodSource("numbers")
  void everyRopeIsLongCrossedAndClearOfOtherPegs(int number) {
    Level level = Levels.get(number);
    for (Rope rope : level.ropes()) {
      int columns = Math.abs(rope.a().column() - rope.b().column());
      int rows = Math.abs(rope.a().row() - rope.b().row());
      assertTrue(Math.max(columns, rows) > 1, rope + " joins neighbours");
      assertTrue(level.ropes().stream().anyMatch(r -> r.id() != rope.id() && r.crosses(rope)));
      for (Peg peg : level.grid().pegs()) {
        boolean own = peg.equals(rope.a()) || peg.equals(rope.b());
        assertTrue(own || distance(rope, peg) > 0.2, rope + " grazes " + peg);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("numbers")
  void hintsWinInTheFewestMoves(int number) {
    State state = Levels.get(number).start();
    for (int move = 0; move < state.level().fewestMoves(); move++) {
      state = state.apply(Solver.hint(state).orElseThrow()).state();
    }
    assertTrue(state.won());
    assertEquals(3, state.stars());
  }

  @ParameterizedTest
  @CsvSource({
    "1, 00-21 10-22",
    "2, 10-23 20-12 00-21",
    "3, 01-32 20-03 11-23",
    "4, 20-12 01-33 00-23 31-02",
    "5, 30-13 21-34 22-03 10-04 01-33",
    "6, 30-13 00-31 20-34 21-14 11-24 32-04",
    "7, 20-43 10-24 11-34 42-03 02-33 40-32",
    "8, 22-05 00-23 21-04 12-44 02-14 32-13 01-15",
    "9, 22-15 02-25 01-14 03-24 32-04 10-23 30-13 00-41",
    "10, 22-35 23-15 02-43 30-24 11-34 01-42 44-05 21-33 32-04"
  })
  void theLayoutNeverChanges(int number, String layout) {
    assertEquals(layout, Layouts.print(Levels.get(number).ropes()));
  }

  @Test
  void thereAreOnlyTen() {
    assertThrows(IllegalArgumentException.class, () -> Levels.get(0));
    assertThrows(IllegalArgumentException.class, () -> Levels.get(11));
  }

  private static double distance(Rope rope, Peg peg) {
    return IntStream.rangeClosed(0, 1000)
        .mapToDouble(
            step -> {
              double t = step / 1000.0;
              return Math.hypot(
                  (1 - t) * rope.a().column() + t * rope.b().column() - peg.column(),
                  (1 - t) * rope.a().row() + t * rope.b().row() - peg.row());
            })
        .min()
        .orElseThrow();
  }
}
