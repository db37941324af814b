package dev.cartouche.nonogram.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class GeneratorTest {
  @Property(seed = "5", tries = 200)
  void everyPuzzleYieldsToLineLogicAndIsAboutHalfFull(
      @ForAll @IntRange(min = 5, max = 30) int width,
      @ForAll @IntRange(min = 5, max = 30) int height,
      @ForAll long seed) {
    Puzzle puzzle = Generator.generate(width, height, seed);

    assertThat(Solver.solve(puzzle.name(), puzzle.clues())).isEqualTo(puzzle);
    assertThat(puzzle.verdict()).isEqualTo(Verdict.LINE_SOLVABLE);
    assertThat(puzzle.clues().rows()).hasSize(height).noneMatch(runs -> runs.isEmpty());
    assertThat(puzzle.clues().filledByRows(0) / (double) (width * height)).isBetween(0.45, 0.67);
    assertThat(Generator.generate(width, height, seed)).isEqualTo(puzzle);
  }

  @Test
  void drawsBlobsWhoseRunsAreTwiceAsLongAsThoseOfNoise() {
    Clues clues = Generator.generate(30, 30, 1).clues();
    assertThat(clues.filledByRows(0))
        .isGreaterThan(4 * clues.rows().stream().mapToLong(runs -> runs.size()).sum());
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
