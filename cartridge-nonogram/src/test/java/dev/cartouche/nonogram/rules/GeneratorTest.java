package dev.cartouche.nonogram.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  @Property(seed = "5", tries = 100)
  void everyPuzzleIsSymmetricAndYieldsToLineLogic(
      @ForAll @IntRange(min = 5, max = 30) int width,
      @ForAll @IntRange(min = 0, max = 2) int taller,
      @ForAll Difficulty difficulty,
      @ForAll long seed) {
    int height = Math.min(30, width + taller);
    Puzzle puzzle = Generator.generate(width, height, difficulty, seed);

    assertThat(Solver.solve(puzzle.name(), puzzle.clues())).isEqualTo(puzzle);
    assertThat(puzzle.verdict()).isEqualTo(Verdict.LINE_SOLVABLE);
    assertThat(puzzle.clues().rows()).hasSize(height).noneMatch(runs -> runs.isEmpty());
    assertThat(puzzle.clues().filledByRows(0) / (double) (width * height)).isBetween(0.35, 0.72);
    List<List<Run>> columns = puzzle.clues().columns();
    assertThat(IntStream.range(0, width))
        .allMatch(i -> columns.get(i).equals(columns.get(width - 1 - i)));
    assertThat(Generator.generate(width, height, difficulty, seed)).isEqualTo(puzzle);
  }

  @Test
  void atEverySizeEachHarderPuzzleNeedsMoreSweepsThanAnyEasierOne() {
    for (int size = Generator.MIN_SIZE; size <= Generator.MAX_SIZE; size += 5) {
      int easier = 0;
      for (Difficulty difficulty : Difficulty.values()) {
        List<Integer> sweeps = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
          sweeps.add(sweeps(Generator.generate(size, size, difficulty, seed)));
        }
        assertThat(Collections.min(sweeps)).as("%s %s", size, difficulty).isGreaterThan(easier);
        easier = Collections.max(sweeps);
      }
    }
  }

  /** Counted as a player would, by marking what each line gives in turn. */
  private static int sweeps(Puzzle puzzle) {
    Board board = Board.empty(puzzle.width(), puzzle.height());
    int sweeps = 0;
    for (; board.count(Cell.EMPTY) > 0; sweeps++) {
      for (Line line : puzzle.clues().lines()) {
        LineFit fit = LineFit.of(puzzle.clues(), board, line);
        for (int at = 0; at < board.length(line); at++) {
          board = board.with(line.rowAt(at), line.columnAt(at), fit.forced(at));
        }
      }
    }
    return sweeps;
  }

  @Test
  void neighboringSeedsDiffer() {
    assertThat(IntStream.range(0, 50).mapToObj(seed -> Generator.generate(10, 10, seed)))
        .doesNotHaveDuplicates();
  }

  @Test
  void refusesOtherSizes() {
    assertThatIllegalArgumentException().isThrownBy(() -> Generator.generate(4, 10, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> Generator.generate(10, 31, 1));
  }
}
