package dev.cartouche.nonogram.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SolverTest {
  /** How many pictures have each set of 4x4 clues. */
  private static final Map<Clues, Integer> CENSUS = census();

  private static Map<Clues, Integer> census() {
    var counts = new HashMap<Clues, Integer>();
    for (int picture = 0; picture < 1 << 16; picture++) {
      int bits = picture;
      counts.merge(
          Clues.of(
              Board.of(
                  4,
                  4,
                  (row, column) ->
                      ((bits >> (4 * row + column)) & 1) == 1 ? Cell.FILLED : Cell.CROSSED)),
          1,
          Integer::sum);
    }
    return counts;
  }

  @Property(seed = "3", tries = 1500)
  void countsSolutionsAsBruteForceDoes(@ForAll long seed) {
    var random = new Random(seed);
    Clues drawn = Clues.of(Sketches.noise(4, 4, 0.4, random));
    var columns = new ArrayList<>(drawn.columns());
    Collections.swap(columns, random.nextInt(4), random.nextInt(4));
    var clues = new Clues(drawn.rows(), columns, List.of());
    int count = CENSUS.getOrDefault(clues, 0);

    Verdict verdict = Solver.solve("Test", clues).verdict();
    Search.Result all = Search.run(clues, Board.empty(4, 4), 100, 1_000_000);

    assertThat(verdict.isUnique()).isEqualTo(count == 1);
    assertThat(verdict == Verdict.NONE).isEqualTo(count == 0);
    assertThat(verdict == Verdict.MULTIPLE).isEqualTo(count > 1);
    assertThat(all.solutions()).hasSize(count).doesNotHaveDuplicates();
  }

  @Property(seed = "4", tries = 60)
  void searchNeverLosesThePictureBehindTheClues(@ForAll long seed) {
    Board picture = Sketches.noise(12, 11, 0.45, new Random(seed));
    Clues clues = Clues.of(picture);

    Search.Result all = Search.run(clues, Board.empty(12, 11), 100_000, 100_000_000);

    assertThat(all.exhausted()).isTrue();
    assertThat(all.solutions())
        .contains(picture)
        .allMatch(solution -> Clues.of(solution).equals(clues));
  }

  @Property(seed = "5", tries = 300)
  void countsColourSolutionsAsBruteForceDoes(@ForAll long seed) {
    var random = new Random(seed);
    int inks = 2 + random.nextInt(2);
    Board sparse =
        Board.of(
            5,
            4,
            (row, column) ->
                random.nextInt(3) > 0 ? Cell.CROSSED : Cell.filled(random.nextInt(inks)));
    Clues drawn = Sketches.inColor(sparse, inks);
    var columns = new ArrayList<>(drawn.columns());
    Collections.swap(columns, random.nextInt(5), random.nextInt(5));
    var clues = new Clues(drawn.rows(), columns, drawn.colors());
    List<Board> expected = new ArrayList<>();
    fillIn(clues, Board.empty(5, 4), 0, expected);

    assertThat(Search.run(clues, Board.empty(5, 4), 1000, 10_000_000).solutions())
        .containsExactlyInAnyOrderElementsOf(expected);
    assertThat(Solver.solve("Test", clues).verdict().isUnique()).isEqualTo(expected.size() == 1);
  }

  /** Tries every mark in every cell from one on, as long as its two lines can still be met. */
  private static void fillIn(Clues clues, Board board, int cell, List<Board> found) {
    if (cell == board.width() * board.height()) {
      found.add(board);
      return;
    }
    int row = cell / board.width();
    int column = cell % board.width();
    for (int ink = -1; ink < clues.inks(); ink++) {
      Board next = board.with(row, column, ink < 0 ? Cell.CROSSED : Cell.filled(ink));
      if (LineFit.of(clues, next, Line.row(row)).isPossible()
          && LineFit.of(clues, next, Line.column(column)).isPossible()) {
        fillIn(clues, next, cell + 1, found);
      }
    }
  }

  @Test
  void solvesTheLargestGridInSixteenColours() {
    Board picture =
        Board.of(
            200,
            200,
            (row, column) ->
                row + column > 300 ? Cell.CROSSED : Cell.filled((row / 3 + column / 4) % 16));
    assertThat(Solver.solve("Test", Sketches.inColor(picture, 16)).solution()).contains(picture);
  }

  @Test
  void provesAPuzzleUniqueByLongSearch() {
    assertThat(Solver.solve("Test", Sketches.dominoes(11)).verdict())
        .isEqualTo(Verdict.UNIQUE_NEEDS_LOOKAHEAD);
  }

  @Test
  void givesUpAtTheBound() {
    assertThat(Solver.solve("Test", Sketches.dominoes(11), 10_000).verdict())
        .isEqualTo(Verdict.UNDETERMINED);
  }

  @Test
  void findsTheLoosestLargePuzzleAmbiguous() {
    List<List<Run>> ones = Collections.nCopies(100, List.of(new Run(1, 0)));
    assertThat(Solver.solve("Test", new Clues(ones, ones, List.of())).verdict())
        .isEqualTo(Verdict.MULTIPLE);
  }

  @Test
  void solvesTheLargestGridByLines() {
    Board picture = Sketches.noise(100, 100, 0.85, new Random(1));
    Puzzle puzzle = Solver.solve("Test", Clues.of(picture));
    assertThat(puzzle.verdict()).isEqualTo(Verdict.LINE_SOLVABLE);
    assertThat(puzzle.solution()).contains(picture);
  }

  @Test
  @Tag("soak")
  void leavesTheLargestNoiseUndetermined() {
    Clues clues = Clues.of(Sketches.noise(100, 100, 0.4, new Random(1)));
    assertThat(Solver.solve("Test", clues).verdict()).isEqualTo(Verdict.UNDETERMINED);
  }
}
