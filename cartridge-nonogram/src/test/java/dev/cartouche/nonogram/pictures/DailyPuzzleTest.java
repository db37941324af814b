package dev.cartouche.nonogram.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cartouche.nonogram.rules.Puzzle;
import dev.cartouche.nonogram.rules.Solver;
import dev.cartouche.nonogram.rules.Verdict;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DailyPuzzleTest {
  private static final LocalDate MONDAY = LocalDate.of(2026, 1, 5);

  @Test
  void aYearOfThemDifferAndNeedNoGuess() {
    List<Puzzle> year = MONDAY.datesUntil(MONDAY.plusYears(1)).map(DailyPuzzle::of).toList();
    assertThat(year.subList(0, 7))
        .extracting(Puzzle::width)
        .containsExactly(10, 10, 15, 15, 15, 20, 20);
    assertThat(year.stream().map(Puzzle::clues))
        .doesNotHaveDuplicates()
        .allMatch(clues -> Solver.solve("", clues).verdict() == Verdict.LINE_SOLVABLE);
  }

  /** Players of two releases must get the same puzzle, so the generator may not drift. */
  @Test
  void aDayKeepsItsPuzzle() {
    assertThat(DailyPuzzle.of(MONDAY).solution().orElseThrow().encode())
        .isEqualTo(
            "xxx#xx#xxxxxx####xxxxxx####xxxxx#x##x#xxxx######xx"
                + "#xx####xx#x#x####x#xx###xx###x####################");
  }
}
