package dev.cartouche.nonogram.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class LineSolverTest {
  private static final Line ROW = Line.row(0);

  @Property(seed = "1", tries = 1500)
  void agreesWithBruteForceOnShortLines(
      @ForAll @IntRange(min = 1, max = 16) int length, @ForAll long seed) {
    var random = new Random(seed);
    compare(Sketches.noise(length, 1, random.nextDouble(), random), random.nextDouble(), random);
  }

  @Property(seed = "2", tries = 600)
  void agreesWithBruteForceAcrossTheWordBoundary(
      @ForAll @IntRange(min = 60, max = 100) int length, @ForAll long seed) {
    var random = new Random(seed);
    if (random.nextInt(3) == 0) {
      compare(Sketches.noise(length, 1, 0.6, random), 0.8, random);
      return;
    }
    int[] edges = random.ints(random.nextInt(6), 0, length).toArray();
    Board fewLongRuns =
        Board.of(
            length,
            1,
            (row, column) ->
                Arrays.stream(edges).filter(edge -> edge <= column).count() % 2 == 1
                    ? Cell.FILLED
                    : Cell.CROSSED);
    compare(fewLongRuns, 0.15 * random.nextDouble(), random);
  }

  @Property(seed = "3", tries = 120)
  void agreesWithBruteForceOnTheLongestLines(
      @ForAll @IntRange(min = 124, max = Board.MAX_SIZE) int length, @ForAll long seed) {
    var random = new Random(seed);
    compare(Sketches.noise(length, 1, 0.3 + 0.69 * random.nextDouble(), random), 0.9, random);
  }

  @Property(seed = "4", tries = 1000)
  void bothSolversAgreeWhereBothApply(
      @ForAll @IntRange(min = 1, max = ShortLineSolver.LONGEST) int length, @ForAll long seed) {
    var random = new Random(seed);
    Board truth = Sketches.noise(length, 1, Math.sqrt(random.nextDouble()), random);
    int[] runs = truth.runs(ROW).stream().mapToInt(Run::length).toArray();
    long[] few = new long[4];
    long[] many = new long[8];
    for (int marks = random.nextInt(12); marks > 0; marks--) {
      int at = random.nextInt(length);
      int crossed = truth.at(0, at) == Cell.FILLED ? 0 : 1;
      few[2 * crossed + at / 64] |= 1L << at;
      many[4 * crossed + at / 64] |= 1L << at;
    }
    var quick = new ShortLineSolver();
    var general = new LongLineSolver();
    assertThat(quick.solve(runs, length, few, 0) && general.solve(runs, length, many, 0)).isTrue();
    long[] forced = quick.forced;
    assertThat(general.forced)
        .containsExactly(forced[0], forced[1], 0, 0, forced[2], forced[3], 0, 0);
  }

  @Property(seed = "5", tries = 1000)
  void agreesWithBruteForceInColour(
      @ForAll @IntRange(min = 1, max = 14) int length, @ForAll long seed) {
    var random = new Random(seed);
    compare(
        Sketches.colorNoise(length, 1, 2 + random.nextInt(2), random),
        0.5 * random.nextDouble(),
        random);
  }

  private static void compare(Board truth, double shown, Random random) {
    Board honest =
        Board.of(
            truth.width(),
            1,
            (row, column) -> random.nextDouble() < shown ? truth.at(0, column) : Cell.EMPTY);
    Board marks = honest.with(0, random.nextInt(truth.width()), Sketches.anyMark(random));
    List<Run> runs = truth.runs(ROW);
    var arrangements = new ArrayList<String>();
    arrange(runs, marks.encode(), "", arrangements);

    var fit = LineFit.of(Sketches.inColor(truth, 3), marks, ROW);
    LineSolver bits = LineSolver.upTo(truth.width());
    boolean plain = truth.inks() == 1;
    if (plain) {
      assertThat(
              bits.solve(
                  runs.stream().mapToInt(Run::length).toArray(),
                  truth.width(),
                  bitsOf(marks.encode(), bits.words),
                  0))
          .isEqualTo(!arrangements.isEmpty());
    }

    assertThat(fit.isPossible()).isEqualTo(!arrangements.isEmpty());
    if (arrangements.isEmpty()) {
      return;
    }
    var expected = new StringBuilder(arrangements.get(0));
    for (String other : arrangements) {
      for (int i = 0; i < other.length(); i++) {
        if (other.charAt(i) != expected.charAt(i)) {
          expected.setCharAt(i, '.');
        }
      }
    }
    assertThat(Board.of(truth.width(), 1, (row, column) -> fit.forced(column)).encode())
        .isEqualTo(expected.toString());
    if (plain) {
      assertThat(bits.forced).isEqualTo(bitsOf(expected.toString(), bits.words));
    }
  }

  private static long[] bitsOf(String marks, int words) {
    long[] bits = new long[2 * words];
    for (int at = 0; at < marks.length(); at++) {
      if (marks.charAt(at) != '.') {
        bits[(marks.charAt(at) == '#' ? 0 : words) + at / 64] |= 1L << at;
      }
    }
    return bits;
  }

  /** Lists every arrangement of the runs that continues the prefix and keeps the marks. */
  private static void arrange(List<Run> runs, String marks, String prefix, List<String> found) {
    if (prefix.length() + runs.stream().mapToInt(Run::length).sum() > marks.length()) {
      return;
    }
    for (int i = 0; i < prefix.length(); i++) {
      if (marks.charAt(i) != '.' && marks.charAt(i) != prefix.charAt(i)) {
        return;
      }
    }
    if (prefix.length() == marks.length()) {
      found.add(prefix);
      return;
    }
    arrange(runs, marks, prefix + "x", found);
    String letter = runs.isEmpty() ? "" : String.valueOf(Cell.filled(runs.get(0).ink()).letter());
    if (!prefix.endsWith(letter)) {
      arrange(
          runs.subList(1, runs.size()), marks, prefix + letter.repeat(runs.get(0).length()), found);
    }
  }
}
