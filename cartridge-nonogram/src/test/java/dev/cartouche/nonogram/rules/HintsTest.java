package dev.cartouche.nonogram.rules;

import static dev.cartouche.nonogram.rules.Sketches.board;
import static dev.cartouche.nonogram.rules.Sketches.puzzle;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HintsTest {
  @Property(seed = "6", tries = 300)
  void hintsAloneWinAnyPuzzleFromAnyMarks(@ForAll long seed) {
    var random = new Random(seed);
    Puzzle puzzle =
        Solver.solve(
            "Test",
            random.nextBoolean()
                ? Clues.of(Sketches.noise(7, 6, 0.4, random))
                : Sketches.inColor(Sketches.colorNoise(7, 6, 2, random), 2));
    Board board =
        Board.of(
            7, 6, (row, column) -> random.nextInt(8) == 0 ? Sketches.anyMark(random) : Cell.EMPTY);
    boolean clean = false;
    for (int step = 0; step < 100 && !puzzle.isWon(board); step++) {
      Hint hint = Hints.next(puzzle, board).orElseThrow();
      assertThat(clean && hint.mistake()).as("a hint led to a mistake").isFalse();
      assertThat(hint.reason()).matches("[A-Z][^.]+\\.");
      clean = !hint.mistake();
      for (Hint.Mark mark : hint.marks()) {
        assertThat(hint.mistake()).isEqualTo(board.at(mark.row(), mark.column()) != Cell.EMPTY);
        board = board.with(mark.row(), mark.column(), mark.cell());
      }
    }
    assertThat(puzzle.isWon(board)).isTrue();
    assertThat(Hints.next(puzzle, board)).isEmpty();
  }

  @Test
  void explainsAnOverlap() {
    assertThat(
            Hints.next(puzzle("###..", ".###.", "..##.", "....."), Board.empty(5, 4)).orElseThrow())
        .isEqualTo(
            new Hint(
                false,
                Line.column(2),
                List.of(new Hint.Mark(1, 2, Cell.FILLED), new Hint.Mark(2, 2, Cell.FILLED)),
                "However far the 3 in column 3 slides either way, it covers these cells."));
  }

  @Test
  void anExactFitGivesItsGapsToo() {
    Puzzle puzzle = Solver.solve("Test", Sketches.inColor(board("#.#B", "....", "...."), 2));
    Hint hint = Hints.next(puzzle, Board.empty(4, 3)).orElseThrow();
    assertThat(hint.marks())
        .extracting(Hint.Mark::cell)
        .containsExactly(Cell.FILLED, Cell.CROSSED, Cell.FILLED, Cell.FILLED_2);
    assertThat(hint.reason()).contains("of the same colour", "all of row 1");
  }

  @Test
  void inColourARowAndAColumnMaySettleACellTogether() {
    Puzzle puzzle = Solver.solve("Test", Sketches.inColor(board("#.", ".B"), 2));
    Hint hint = Hints.next(puzzle, Board.empty(2, 2)).orElseThrow();
    assertThat(hint.marks()).containsExactly(new Hint.Mark(0, 1, Cell.CROSSED));
    assertThat(hint.reason()).contains("row 1 and the columns");
  }

  @Test
  void pointsOutAMistakeBeforeAnythingElse() {
    Puzzle puzzle = puzzle("###", "#..");
    assertThat(Hints.next(puzzle, board(".x.", "...")).orElseThrow())
        .isEqualTo(
            new Hint(
                true,
                Line.row(0),
                List.of(new Hint.Mark(0, 1, Cell.FILLED)),
                "The clue of row 1 cannot fit with this cell crossed out."));
  }

  @Test
  void aMarkThatFitsAnySolutionIsNoMistake() {
    Puzzle puzzle = puzzle("#.", ".#");
    assertThat(Hints.next(puzzle, board("#.", "..")).orElseThrow().mistake()).isFalse();
    assertThat(Hints.next(puzzle, board(".#", "..")).orElseThrow().mistake()).isFalse();
    assertThat(Hints.next(puzzle, board("##", "..")).orElseThrow().mistake()).isTrue();
    assertThat(Hints.next(puzzle, board("..", "..")).orElseThrow().reason())
        .contains("leave a choice");
  }

  @Test
  void looksAheadWhereNoLineHelps() {
    Puzzle dominoes = Solver.solve("Test", Sketches.dominoes(3));
    Grid stalled = Grid.of(dominoes.clues());
    assertThat(stalled.propagate()).isTrue();
    Hint hint = Hints.next(dominoes, stalled.board()).orElseThrow();
    assertThat(hint.reason()).startsWith("If this cell were ");
    Hint.Mark mark = hint.marks().get(0);
    assertThat(mark.cell())
        .isEqualTo(dominoes.solution().orElseThrow().at(mark.row(), mark.column()));
  }

  @Test
  void findsAPlainMistakeWithoutAKnownSolution() {
    Puzzle puzzle = Solver.solve("Test", Sketches.dominoes(11), 1);
    Board board = Board.empty(23, 23).with(1, 4, Cell.FILLED).with(1, 9, Cell.FILLED);
    assertThat(puzzle.solution()).isEmpty();
    assertThat(Hints.next(puzzle, board).orElseThrow().mistake()).isTrue();
  }
}
