package dev.cartouche.nonogram.rules;

import static dev.cartouche.nonogram.rules.Sketches.board;
import static dev.cartouche.nonogram.rules.Sketches.puzzle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class PuzzleTest {
  @Test
  void aNumberIsPlacedOnlyWhenItsRunCanBeNowhereElse() {
    Puzzle puzzle = puzzle("#.#..");
    assertThat(puzzle.placed(board("....#"), Line.row(0))).containsExactly(false, true);
    assertThat(puzzle.placed(board("..#.."), Line.row(0))).containsExactly(false, false);
    assertThat(puzzle.placed(board("..#.x"), Line.row(0))).containsExactly(false, true);
    assertThat(puzzle.placed(board(".x.xx"), Line.row(0))).containsExactly(false, false);
    assertThat(puzzle.placed(board(".#.#."), Line.row(0))).containsExactly(true, true);
    assertThat(puzzle.placed(board("#.#.#"), Line.row(0))).containsExactly(false, false);
  }

  @Test
  void anyValidAnswerWins() {
    Puzzle puzzle = puzzle("#.", ".#");
    assertThat(puzzle.isWon(board("#x", ".#"))).isTrue();
    assertThat(puzzle.isWon(board(".#", "#."))).isTrue();
    assertThat(puzzle.isWon(board("#.", "#."))).isFalse();
  }

  @Test
  void survivesASave() {
    Puzzle puzzle = Solver.solve("A; b/c", Clues.of(board("#.#", "...", "##.")));
    assertThat(Puzzle.decode(puzzle.encode())).isEqualTo(puzzle);
    Puzzle inColor = Solver.solve("A", Sketches.inColor(board("#BP", "B.B"), 16));
    assertThat(Puzzle.decode(inColor.encode())).isEqualTo(inColor);
  }

  @Test
  void refusesANonsensicalSave() {
    for (String text :
        List.of(
            "",
            "odd;1/1;#;A",
            "line-solvable;1/1;;A",
            "line-solvable;1/1;x;A",
            "multiple;1;;A",
            "multiple;2/1;;A",
            "multiple;-1/-1;;A",
            "multiple;a/1;;A",
            "none;1/1;;A",
            "multiple;1B/1B;;A",
            "multiple;1x/1x;;A",
            "multiple;1/1/f00;;A",
            "multiple;1/1/-1/0;;A",
            "multiple;1/1;##;A")) {
      assertThatIllegalArgumentException().as(text).isThrownBy(() -> Puzzle.decode(text));
    }
  }
}
