package dev.cartouche.knot.rules;

import static dev.cartouche.knot.rules.Layouts.peg;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateTest {
  /** Rope 2 lies across ropes 0 and 1; ropes 3 and 4 make an X of their own. */
  private final State start = Layouts.start(5, 6, "10-12 20-22 01-31 03-25 23-05");

  @Test
  void aChainStartsWithTheMovedRopeAndScoresMoreAsItGoes() {
    Outcome outcome = start.apply(move(2, Side.B, "00"));

    assertEquals(List.of(2, 0, 1), outcome.chain().stream().map(f -> f.rope().id()).toList());
    assertEquals(List.of(100, 200, 300), outcome.chain().stream().map(Freed::points).toList());
    assertEquals(peg("00"), outcome.chain().get(0).rope().b());
    assertEquals(600, outcome.state().score());
    assertEquals("03-25 23-05", Layouts.print(outcome.state().ropes()));
    assertFalse(outcome.state().won());
  }

  @Test
  void aRopeThatLeavesGivesUpItsPegs() {
    assertFalse(start.allows(move(3, Side.B, "12")));
    State state = start.apply(move(2, Side.B, "00")).state();
    assertEquals(Optional.empty(), state.peg(new End(0, Side.B)));

    state = state.apply(move(3, Side.B, "12")).state();
    assertTrue(state.won());
    assertEquals(2, state.moves());
    assertEquals(600 + 300, state.score());
  }

  @Test
  void aMoveThatFreesNothingStillCounts() {
    Outcome outcome = start.apply(move(2, Side.B, "41"));
    assertEquals(List.of(), outcome.chain());
    assertEquals(1, outcome.state().moves());
    assertEquals(Optional.of(peg("41")), outcome.state().peg(new End(2, Side.B)));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"a taken peg, 2, 10", "its own peg, 2, 31", "off the board, 2, 50", "no rope, 7, 00"})
  void refusesAnImpossibleMove(String name, int rope, String to) {
    assertThrows(IllegalArgumentException.class, () -> start.apply(move(rope, Side.B, to)));
  }

  @ParameterizedTest
  @CsvSource({
    "00-11 11-22, taken peg",
    "00-00, taken peg",
    "00-16, off the board",
    "00-01 02-03 10-11 12-13 20-21 22-23, not in this level"
  })
  void refusesAnImpossiblePosition(String layout, String cause) {
    var refusal =
        assertThrows(
            IllegalArgumentException.class,
            () -> new State(start.level(), Layouts.parse(layout), 0, 0));
    assertTrue(refusal.getMessage().contains(cause), refusal.getMessage());
  }

  @ParameterizedTest
  @CsvSource({"2, 3", "3, 3", "4, 2", "6, 2", "7, 1"})
  void starsAtAParOfThree(int moves, int stars) {
    assertEquals(stars, new State(start.level(), List.of(), moves, 0).stars());
  }

  private static Move move(int rope, Side side, String to) {
    return new Move(new End(rope, side), peg(to));
  }
}
